package dev.cathode.internal.visual;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.FileNames;
import dev.cathode.internal.support.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The file of an approved screenshot. */
public record Baseline(Path file) {
  /**
   * The baseline of a name.
   *
   * @param className of the code that asserts, whose top-level class gets a folder
   */
  public static Baseline of(Path folder, String className, String name, Platform platform) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A screenshot needs a name, such as \"empty-list\".");
    }
    String owner =
        Stream.of(className.replaceFirst("\\$.*", "").split("\\."))
            .map(FileNames::of)
            .collect(Collectors.joining("."));
    String system = platform.name().toLowerCase(Locale.ROOT);
    String file = FileNames.distinct(name.replaceFirst("\\.png$", "")) + "-" + system + ".png";
    return new Baseline(folder.toAbsolutePath().resolve(owner).resolve(file));
  }

  /**
   * The picture, if the file is there.
   *
   * @throws CathodeException if it cannot be read
   */
  public Optional<Picture> read() {
    try {
      return Files.exists(file)
          ? Optional.of(Picture.decode(Files.readAllBytes(file)))
          : Optional.empty();
    } catch (IOException e) {
      throw new CathodeException("The baseline " + file + " cannot be read: " + e, e);
    } catch (UncheckedIOException e) {
      throw new CathodeException(
          "The baseline "
              + file
              + " is damaged or not a PNG. If it is kept in Git LFS, run git lfs pull; otherwise restore or delete it.",
          e);
    }
  }

  /** Replaces the file in one move, so that a killed run leaves the old one whole. */
  public void write(Picture picture) {
    Path part = file.resolveSibling(UUID.randomUUID() + ".part");
    try {
      Files.createDirectories(file.getParent());
      Files.write(part, picture.png());
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      part.toFile().delete();
      throw new CathodeException("The baseline " + file + " cannot be written: " + e, e);
    }
  }
}
