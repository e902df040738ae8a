package dev.cathode.vscode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.install.Folders;
import dev.cathode.internal.install.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Recognises an installed code-server, however it was packaged. */
final class CodeServerLayout {
  private static final String ENTRY = "out/node/entry.js";

  /** From the executable's folder: standalone release, npm, conda, deb or rpm, Homebrew. */
  private static final List<String> ROOTS =
      List.of("..", "../..", "../share/code-server", "../lib/code-server", "../libexec");

  private CodeServerLayout() {}

  static Optional<Editor> of(Path executable, Machine machine) {
    Path real = Folders.real(executable);
    if (!real.endsWith("code-server") && !real.endsWith(ENTRY)) {
      return Optional.empty();
    }
    return ROOTS.stream()
        .map(relative -> real.resolveSibling(relative).normalize())
        .filter(root -> Files.isRegularFile(root.resolve(ENTRY)))
        .filter(root -> Product.isIn(root.resolve("lib/vscode")))
        .findFirst()
        .map(root -> editor(executable, root, machine));
  }

  private static Editor editor(Path executable, Path root, Machine machine) {
    Path app = root.resolve("lib/vscode");
    Product product = Product.read(app);
    // Its native modules are built for the Node.js that came with it.
    Path node =
        Stream.of(
                root.resolve("lib/node"),
                root.resolve("../../bin/node").normalize(),
                root.resolve("../../../bin/node").normalize(),
                executable.resolveSibling("node"))
            .filter(Files::isRegularFile)
            .findFirst()
            .or(() -> Executables.onPath("node", machine))
            .orElseThrow(
                () ->
                    new LaunchException(
                        executable + " needs Node.js, but there is none beside it or on PATH."));
    return new Editor(
        Editor.Kind.CODE_SERVER, executable, product.version(), app, product, Optional.of(node));
  }
}
