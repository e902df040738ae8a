package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Looks around in an installation. */
public final class Folders {
  private Folders() {}

  /** The folders directly in this one, by name; none if it is missing or may not be read. */
  public static List<Path> in(Path folder) {
    File[] children = folder.toFile().listFiles(File::isDirectory);
    return children == null ? List.of() : Stream.of(children).map(File::toPath).sorted().toList();
  }

  /** The path itself, then each folder above it. */
  public static Stream<Path> upFrom(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }

  /** The absolute path with no symbolic link in it. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new LaunchException("Cannot read " + path + ": " + e, e);
    }
  }
}
