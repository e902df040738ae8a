package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.UnlockingVisitor;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A new folder that only this user can enter, with a path short enough to hold sockets. */
public final class Scratch implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);
  private static final AtomicInteger COUNT = new AtomicInteger();
  private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;

  private Scratch(Path path) {
    this.path = path;
  }

  public static Scratch create() {
    try {
      Path folder = ScratchRoot.path().resolve(Integer.toString(COUNT.incrementAndGet()));
      Scratch scratch = new Scratch(Files.createDirectory(folder));
      OPEN.add(scratch);
      return scratch;
    } catch (IOException e) {
      throw new LaunchException("Cannot create a temporary folder: " + e, e);
    }
  }

  public Path path() {
    return path;
  }

  /** Deletes the folder. Links in it are removed and never followed. */
  @Override
  public synchronized void close() {
    delete(path);
    OPEN.remove(this);
  }

  /** Closes those that their owners have not, and tells whether there were any. */
  static boolean closeAll() {
    List<Scratch> open = List.copyOf(OPEN);
    open.forEach(Scratch::close);
    return !open.isEmpty();
  }

  static void delete(Path folder) {
    try {
      Files.walkFileTree(folder, new Deleting());
    } catch (IOException e) {
      LOG.warn("Could not delete {}; a later run will: {}", folder, e.toString());
    }
  }

  private static final class Deleting extends UnlockingVisitor {
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      unlockFile(file, attributes);
      Files.deleteIfExists(file);
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure)
        throws IOException {
      Files.deleteIfExists(folder);
      return FileVisitResult.CONTINUE;
    }
  }
}
