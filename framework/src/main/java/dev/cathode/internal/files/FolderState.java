package dev.cathode.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files under {@code top} at one moment.
 *
 * @param untouched tells without reading a file that it is as it was; it may say no to any
 */
public record FolderState(Path top, Map<Path, Supplier<Content>> files, Predicate<Path> untouched) {
  /** The characters that are held in memory for diffs. Changes are still found beyond it. */
  private static final long TEXT_BUDGET = 64L << 20;

  /** Reads every file now. */
  static FolderState read(Path top) {
    Map<Path, Supplier<Content>> files = new HashMap<>();
    long held = 0;
    for (Path file : list(top)) {
      Content read = readIfThere(file);
      if (read != null) {
        held += read.text() == null ? 0 : read.text().length();
        Content kept = held > TEXT_BUDGET ? read.withoutText() : read;
        files.put(file, () -> kept);
      }
    }
    return new FolderState(top, files, file -> false);
  }

  /** The files that differ now, by their path from {@code root}. */
  List<Difference> differences(Path root) {
    Set<Path> present = list(top);
    Set<Path> all = new HashSet<>(present);
    files.keySet().stream().filter(file -> !isGits(top.relativize(file))).forEach(all::add);
    List<Difference> differences = new ArrayList<>();
    for (Path file : all) {
      if (present.contains(file) && untouched.test(file)) {
        continue;
      }
      Supplier<Content> earlier = files.get(file);
      Content before = earlier == null ? null : earlier.get();
      Content after = present.contains(file) ? readIfThere(file) : null;
      if (before == null ? after != null : after == null || !before.isSameAs(after)) {
        differences.add(new Difference(Baseline.spell(root.relativize(file)), before, after));
      }
    }
    differences.sort(Comparator.comparing(Difference::path));
    return differences;
  }

  /** An editor makes Git rewrite its index merely by looking. */
  private static boolean isGits(Path relative) {
    return Stream.iterate(relative, Objects::nonNull, Path::getParent)
        .anyMatch(path -> path.endsWith(".git"));
  }

  private static @Nullable Content readIfThere(Path file) {
    try {
      return Content.read(file);
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof NoSuchFileException) {
        return null;
      }
      throw e;
    }
  }

  private static Set<Path> list(Path top) {
    Set<Path> found = new HashSet<>();
    try {
      Files.walkFileTree(
          top,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return isGits(top.relativize(folder))
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (!attributes.isOther() && !file.endsWith(".git")) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            /** The app goes on working meanwhile. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure)
                throws IOException {
              return failure instanceof NoSuchFileException
                  ? FileVisitResult.CONTINUE
                  : super.visitFileFailed(file, failure);
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
