package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A new folder that only this user can enter, with a path short enough to hold sockets. */
public final class Scratch implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);
  private static final AtomicInteger COUNT = new AtomicInteger();

  private final Path path;

  private Scratch(Path path) {
    this.path = path;
  }

  public static Scratch create() {
    try {
      Path folder = ScratchRoot.path().resolve(Integer.toString(COUNT.incrementAndGet()));
      return new Scratch(Files.createDirectory(folder));
    } catch (IOException e) {
      throw new LaunchException("Cannot create a temporary folder: " + e, e);
    }
  }

  public Path path() {
    return path;
  }

  /** Deletes the folder. Links in it are removed and never followed. */
  @Override
  public void close() {
    delete(path);
  }

  static void delete(Path folder) {
    try {
      if (Files.exists(folder)) {
        PathUtils.deleteDirectory(
            folder,
            new LinkOption[] {LinkOption.NOFOLLOW_LINKS},
            StandardDeleteOption.OVERRIDE_READ_ONLY);
      }
    } catch (IOException | UncheckedIOException e) {
      LOG.warn("Could not delete {}; a later run will: {}", folder, e.toString());
    }
  }
}
