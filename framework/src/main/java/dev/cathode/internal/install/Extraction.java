package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an archive's entries. Links are made last, so that nothing is written through one. */
final class Extraction {
  /** In the order of the bits of a mode, highest first. */
  private static final List<PosixFilePermission> PERMISSIONS =
      List.of(PosixFilePermission.values());

  private static final int OWNER_READS = 0400;

  private final Path root;
  private final Map<Path, Path> links = new LinkedHashMap<>();

  Extraction(Path root) {
    this.root = root;
  }

  void folder(String name) throws IOException {
    Files.createDirectories(inside(name));
  }

  /** A mode of 0 means that the archive has none. */
  void file(String name, InputStream content, int mode) throws IOException {
    Path file = place(name);
    Files.copy(content, file, StandardCopyOption.REPLACE_EXISTING);
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (view != null && mode != 0) {
      view.setPermissions(
          IntStream.range(0, PERMISSIONS.size())
              .filter(bit -> ((mode | OWNER_READS) & (OWNER_READS >> bit)) != 0)
              .mapToObj(PERMISSIONS::get)
              .collect(Collectors.toSet()));
    }
  }

  void copy(String name, String original) throws IOException {
    Files.copy(inside(original), place(name), StandardCopyOption.COPY_ATTRIBUTES);
  }

  /** Making the link's folder now keeps another link from taking that folder's place. */
  void link(String name, String target) throws IOException {
    links.put(place(name), Path.of(target));
  }

  void finish() throws IOException {
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      Files.createSymbolicLink(link.getKey(), link.getValue());
    }
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      if (leadsOut(link.getKey(), link.getValue())) {
        throw outside(root.relativize(link.getKey()) + " -> " + link.getValue());
      }
    }
  }

  /** Goes step by step, since ".." after another link leads elsewhere than it seems to. */
  private boolean leadsOut(Path link, Path target) throws IOException {
    Path position = link.resolveSibling("");
    for (Path step : target) {
      position = position.resolve(step).normalize();
      if (Files.exists(position)) {
        position = position.toRealPath();
      }
      if (!position.startsWith(root)) {
        return true;
      }
    }
    return target.getRoot() != null;
  }

  private Path place(String name) throws IOException {
    Path path = inside(name);
    if (path.equals(root)) {
      throw outside(name);
    }
    Files.createDirectories(path.resolveSibling(""));
    return path;
  }

  private Path inside(String name) {
    Path path = root.resolve(name).normalize();
    if (!path.startsWith(root)) {
      throw outside(name);
    }
    return path;
  }

  private static LaunchException outside(String entry) {
    return new LaunchException(
        "The archive was refused: " + Phrases.quote(entry) + " leads out of its folder.");
  }
}
