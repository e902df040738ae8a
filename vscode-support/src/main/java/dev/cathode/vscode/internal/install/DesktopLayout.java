package dev.cathode.vscode.internal.install;

import dev.cathode.internal.install.Executables;
import dev.cathode.internal.install.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Recognises an installed desktop editor of any platform by its files. */
final class DesktopLayout {
  /** From a macOS bundle down to {@code Contents/Resources/app/bin/code}, both counted. */
  private static final int DEEPEST_WRAPPER = 6;

  private DesktopLayout() {}

  /** The editor that a folder is, or that an executable or a wrapper belongs to. */
  static Optional<Editor> around(Path path) {
    Path real = Folders.real(path);
    if (Files.isDirectory(real)) {
      return in(real, real);
    }
    boolean isWrapper = real.resolveSibling("").endsWith("bin");
    boolean isInBundle = real.resolveSibling("").endsWith("Contents/MacOS");
    return Folders.upFrom(real)
        .limit(isWrapper ? DEEPEST_WRAPPER : isInBundle ? 4 : 2)
        .skip(1)
        .flatMap(root -> in(root, real).stream())
        .findFirst();
  }

  /** The editor in an unpacked archive, which has one top folder except on Windows. */
  static Optional<Editor> unpackedIn(Path folder) {
    return Stream.concat(Stream.of(folder), Folders.in(folder).stream())
        .flatMap(root -> around(root).stream())
        .findFirst();
  }

  private static Optional<Editor> in(Path root, Path named) {
    if (Executables.isBundle(root)) {
      return Optional.of(root.resolve("Contents/Resources/app"))
          .filter(Product::isIn)
          .map(app -> editor(Executables.resolve(root), app, Product.read(app)));
    }
    return appRoots(root)
        .flatMap(app -> withExecutable(root, app, named).stream())
        .max(Comparator.comparing(Editor::version));
  }

  /** Newer Windows builds keep everything but the executable in a folder named for the commit. */
  private static Stream<Path> appRoots(Path root) {
    Stream<Path> versioned =
        Folders.in(root).stream()
            .filter(f -> f.getFileName().toString().matches("\\p{XDigit}{7,}"));
    return Stream.concat(Stream.of(root), versioned)
        .map(folder -> folder.resolve("resources/app"))
        .filter(Product::isIn);
  }

  private static Optional<Editor> withExecutable(Path root, Path app, Path named) {
    Product product = Product.read(app);
    return Stream.of(
            named,
            root.resolve(product.nameShort() + ".exe"),
            root.resolve(product.applicationName()))
        .filter(file -> root.equals(file.getParent()) && Files.isRegularFile(file))
        .findFirst()
        .map(executable -> editor(executable, app, product));
  }

  private static Editor editor(Path executable, Path app, Product product) {
    return new Editor(
        Editor.Kind.DESKTOP, executable, product.version(), app, product, Optional.empty());
  }
}
