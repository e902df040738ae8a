package dev.cathode.vscode.internal.files;

import dev.cathode.internal.files.Content;
import dev.cathode.internal.files.FolderState;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.UnlockingVisitor;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts a copy back as it was made, and touches only what has changed. */
final class Snapshot {
  private final Path top;
  private final Map<Path, Original> originals;
  private final Map<Path, Stamp> stamps = new HashMap<>();
  private final Set<Path> parents = new HashSet<>();

  /** What tells that a file is untouched, without reading it. */
  private record Stamp(
      long size, FileTime modified, @Nullable Object inode, boolean executable, boolean writable) {
    static Stamp of(Path file) throws IOException {
      if (Platform.current() == Platform.WINDOWS) {
        DosFileAttributes dos =
            Files.readAttributes(file, DosFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        return new Stamp(dos.size(), dos.lastModifiedTime(), null, false, !dos.isReadOnly());
      }
      PosixFileAttributes posix =
          Files.readAttributes(file, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      Set<PosixFilePermission> mode = posix.permissions();
      return new Stamp(
          posix.size(),
          posix.lastModifiedTime(),
          posix.fileKey(),
          mode.contains(PosixFilePermission.OWNER_EXECUTE),
          mode.contains(PosixFilePermission.OWNER_WRITE));
    }
  }

  /** Remembers a copy that has just been made, of which {@code top} holds everything. */
  Snapshot(Path top, FolderCopy copy) throws IOException {
    this.top = top;
    this.originals = copy.originals();
    for (Map.Entry<Path, Original> entry : originals.entrySet()) {
      Path parent = entry.getKey().getParent();
      while (parent != null && parents.add(parent)) {
        parent = parent.getParent();
      }
      if (!(entry.getValue() instanceof Original.Folder)) {
        stamps.put(entry.getKey(), Stamp.of(entry.getKey()));
      }
    }
  }

  /** The copy as it was made. An original is read only when its copy has been touched. */
  FolderState asMade() {
    Map<Path, Supplier<Content>> files = new HashMap<>();
    originals.forEach(
        (path, original) -> {
          if (original instanceof Original.File file) {
            files.put(path, () -> Content.read(file.source()));
          } else if (original instanceof Original.Link link) {
            files.put(path, () -> Content.ofLink(link.relative()));
          } else if (original instanceof Original.Text text) {
            files.put(path, () -> Content.ofText(text.content()));
          }
        });
    return new FolderState(top, files, this::isUntouched);
  }

  private boolean isUntouched(Path file) {
    try {
      return Stamp.of(file).equals(stamps.get(file));
    } catch (IOException goneMeanwhile) {
      return false;
    }
  }

  /** Gives the files that it had to make anew. */
  List<Path> restore() throws IOException {
    Set<Path> intact = removeChanges();
    List<Path> restored = new ArrayList<>();
    for (Map.Entry<Path, Original> entry : originals.entrySet()) {
      Path path = entry.getKey();
      if (intact.contains(path)) {
        continue;
      }
      if (entry.getValue() instanceof Original.Folder folder) {
        folder.createAt(path);
      } else {
        replace(path, entry.getValue());
        stamps.put(path, Stamp.of(path));
        restored.add(path);
      }
    }
    return restored;
  }

  /** By one rename: an editor that finds its workspace file missing or empty drops its folders. */
  private void replace(Path path, Original original) throws IOException {
    Path staged = top.resolveSibling(top.getFileName() + ".restoring");
    Files.deleteIfExists(staged);
    original.createAt(staged);
    if (original instanceof Original.File) {
      // The editor and build tools disregard a change that moves a file's time backwards.
      Files.setLastModifiedTime(staged, FileTime.from(Instant.now()));
    }
    Files.createDirectories(path.getParent());
    Files.move(staged, path, StandardCopyOption.ATOMIC_MOVE);
  }

  private Set<Path> removeChanges() throws IOException {
    Set<Path> intact = new HashSet<>();
    Files.walkFileTree(
        top,
        new UnlockingVisitor() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (stamps.containsKey(file) && Stamp.of(file).equals(stamps.get(file))) {
              intact.add(file);
            } else {
              unlockFile(file, attributes);
              if (!stamps.containsKey(file)) {
                Files.deleteIfExists(file);
              }
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure)
              throws IOException {
            if (originals.get(folder) instanceof Original.Folder) {
              intact.add(folder);
            } else if (!parents.contains(folder)) {
              Files.deleteIfExists(folder);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return intact;
  }
}
