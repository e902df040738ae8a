package dev.cathode.vscode.internal.files;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A copy of folders from which nothing leads back to the originals. A link to something that is
 * copied points into the copy; a link to anything else is replaced by a copy of what it points to.
 */
public final class FolderCopy {
  private final Map<Path, Path> copyOfRoot = new LinkedHashMap<>();
  private final Map<Path, Original> originals = new LinkedHashMap<>();
  private final Map<Path, Path> pendingLinks = new LinkedHashMap<>();
  private final Consumer<String> warnings;

  /** Prepares a copy that reports what it has to leave out. */
  public FolderCopy(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** Copies each folder, a key, to its value. Links between the folders stay links. */
  public void copy(Map<Path, Path> targets) throws IOException {
    for (Map.Entry<Path, Path> folder : targets.entrySet()) {
      copyOfRoot.put(folder.getKey().toRealPath(), folder.getValue());
    }
    for (Map.Entry<Path, Path> folder : targets.entrySet()) {
      copyTree(folder.getKey().toRealPath(), folder.getValue());
    }
    while (!pendingLinks.isEmpty()) {
      Map<Path, Path> links = new LinkedHashMap<>(pendingLinks);
      pendingLinks.clear();
      for (Map.Entry<Path, Path> link : links.entrySet()) {
        copyLink(link.getValue(), link.getKey());
      }
    }
  }

  /** Puts a file into the copy that has no original, or replaces one. */
  void write(Path target, String content) throws IOException {
    Files.deleteIfExists(target);
    add(target, new Original.Text(content));
  }

  /** What the copy holds, parents before their children. */
  Map<Path, Original> originals() {
    return originals;
  }

  private void copyTree(Path source, Path target) throws IOException {
    Files.createDirectories(target.getParent());
    Files.walkFileTree(
        source,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (folder.equals(target)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            add(target.resolve(source.relativize(folder)), new Original.Folder());
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            Path copy = target.resolve(source.relativize(file));
            if (attributes.isSymbolicLink()) {
              pendingLinks.put(copy, file);
            } else if (attributes.isRegularFile() && !leadsToOriginalRepository(file)) {
              add(copy, new Original.File(file));
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** A worktree's or submodule's {@code .git} is a file that Git follows like a link. */
  private boolean leadsToOriginalRepository(Path file) throws IOException {
    if (!file.endsWith(".git")) {
      return false;
    }
    Path repository = Path.of(Files.readString(file).replaceFirst("^gitdir:", "").strip());
    if (!repository.isAbsolute()
        && copyOf(file.resolveSibling(repository).normalize()).isPresent()) {
      return false;
    }
    warnings.accept("Left out " + file + ", through which Git would change " + repository);
    return true;
  }

  private void copyLink(Path link, Path target) throws IOException {
    boolean dangling = !Files.exists(link);
    Path real =
        dangling
            ? link.resolveSibling(Files.readSymbolicLink(link)).normalize()
            : link.toRealPath();
    Optional<Path> copied = copyOf(real);
    if (copied.isPresent()) {
      Path relative = Objects.requireNonNull(target.getParent()).relativize(copied.get());
      add(target, new Original.Link(relative.toString().isEmpty() ? Path.of(".") : relative));
    } else if (dangling || link.startsWith(real)) {
      warnings.accept(
          "Left out the link "
              + link
              + " to "
              + real
              + ", which "
              + (dangling ? "does not exist" : "contains the link itself"));
    } else {
      copyOfRoot.put(real, target);
      copyTree(real, target);
    }
  }

  private Optional<Path> copyOf(Path real) {
    for (Path root = real; root != null; root = root.getParent()) {
      Path copy = copyOfRoot.get(root);
      if (copy != null) {
        return Optional.of(copy.resolve(root.relativize(real)));
      }
    }
    return Optional.empty();
  }

  void add(Path target, Original original) throws IOException {
    original.createAt(target);
    originals.put(target, original);
  }
}
