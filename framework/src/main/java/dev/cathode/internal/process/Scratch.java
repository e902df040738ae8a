package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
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
      if (Files.exists(folder)) {
        PathUtils.delete(
            folder,
            new LinkOption[] {LinkOption.NOFOLLOW_LINKS},
            StandardDeleteOption.OVERRIDE_READ_ONLY);
      }
    } catch (IOException | UncheckedIOException e) {
      LOG.warn("Could not delete {}; a later run will: {}", folder, e.toString());
    }
  }
}
