package dev.cathode.internal.support;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/**
 * Walks a temporary tree, and gives its owner back all rights to each folder. Tools such as Go and
 * Bazel make theirs read-only, and only root could delete what is in those.
 */
public class UnlockingVisitor extends SimpleFileVisitor<Path> {
  private static final Set<PosixFilePermission> ALL =
      Set.of(OWNER_READ, OWNER_WRITE, OWNER_EXECUTE);

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
      throws IOException {
    if (attributes.isOther()) {
      // Java takes a Windows junction for a folder, and would lead on to what it points to.
      Files.delete(folder);
      return FileVisitResult.SKIP_SUBTREE;
    }
    unlock(folder);
    return FileVisitResult.CONTINUE;
  }

  /** Windows neither deletes nor replaces a read-only file. */
  protected static void unlockFile(Path file, BasicFileAttributes attributes) throws IOException {
    if (attributes.isRegularFile() && Platform.current() == Platform.WINDOWS) {
      Files.setAttribute(file, "dos:readonly", false);
    }
  }

  /** A program may go on working meanwhile, and its lock files come and go. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
    if (failure instanceof AccessDeniedException && unlock(file)) {
      Files.walkFileTree(file, this);
    } else if (!(failure instanceof NoSuchFileException)) {
      throw failure;
    }
    return FileVisitResult.CONTINUE;
  }

  /** Tells whether a right was missing. */
  private static boolean unlock(Path folder) throws IOException {
    if (Platform.current() == Platform.WINDOWS) {
      return false;
    }
    try {
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(folder, NOFOLLOW_LINKS);
      boolean locked = mode.addAll(ALL);
      if (locked) {
        Files.setPosixFilePermissions(folder, mode);
      }
      return locked;
    } catch (NoSuchFileException goneMeanwhile) {
      return false;
    }
  }
}
