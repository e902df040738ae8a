package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * The folder that holds runtimes. An entry appears by one rename, so one that exists is complete,
 * and reading it takes neither a lock nor the right to write.
 */
public final class Cache {
  private final Path root;
  private final Machine machine;

  public Cache(Settings settings, Machine machine) {
    this.root =
        settings
            .find(Setting.CACHE)
            .orElseGet(() -> userCache(machine).resolve("cathode"))
            .toAbsolutePath();
    this.machine = machine;
  }

  private static Path userCache(Machine machine) {
    return switch (machine.platform()) {
      case LINUX ->
          machine
              .variable("XDG_CACHE_HOME")
              .map(Path::of)
              .filter(Path::isAbsolute)
              .orElseGet(() -> home(machine).resolve(".cache"));
      case MAC -> home(machine).resolve("Library/Caches");
      case WINDOWS ->
          machine
              .variable("LOCALAPPDATA")
              .map(Path::of)
              .orElseGet(() -> machine.home().resolve("AppData/Local"));
    };
  }

  /** The JVM ignores HOME, which containers and CI systems set and which scripts go by. */
  private static Path home(Machine machine) {
    return machine.variable("HOME").map(Path::of).orElse(machine.home());
  }

  /** The folder for one kind of runtime. It need not exist. */
  public Path shelf(String kind) {
    return root.resolve(kind);
  }

  /** The complete entries of one kind. */
  public List<Path> entries(String kind) {
    return Folders.in(shelf(kind)).stream()
        .filter(entry -> !entry.getFileName().toString().startsWith("."))
        .toList();
  }

  /** Makes the content of an entry. */
  public interface Filler {
    /** Returns a folder inside {@code scratch}, which becomes the entry. */
    Path fill(Path scratch) throws IOException;
  }

  /** Fills the entry unless it exists. Of several threads or JVMs one fills it; the others wait. */
  public void ensure(Path entry, Filler filler) {
    if (!Files.isDirectory(entry)) {
      change(
          entry,
          scratch -> {
            if (!Files.isDirectory(entry)) {
              Files.move(filler.fill(scratch), entry, StandardCopyOption.ATOMIC_MOVE);
            }
          });
    }
  }

  /** Takes the entry away in one step, so that nobody finds half of it. */
  public void remove(Path entry) {
    change(
        entry,
        scratch -> {
          if (Files.isDirectory(entry)) {
            Files.move(entry, scratch.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
          }
        });
  }

  private interface Change {
    void make(Path scratch) throws IOException;
  }

  private void change(Path entry, Change change) {
    String hidden = "." + entry.getFileName();
    Path scratch = entry.resolveSibling(hidden + ".partial");
    Runnable onWait = () -> machine.console().accept("Waiting for another run to finish " + entry);
    try (FolderLock lock = FolderLock.take(entry.resolveSibling(hidden + ".lock"), onWait)) {
      delete(scratch); // A run that was killed leaves it behind.
      try (Closeable cleanUp = () -> delete(scratch)) {
        change.make(Files.createDirectory(scratch));
      }
    } catch (IOException e) {
      throw new LaunchException(
          "Cannot write %s: %s. Make room, or set %s to a folder that this user can write."
              .formatted(entry, e, Setting.CACHE),
          e);
    } catch (InterruptedException e) {
      throw Threads.interrupted("another run to finish " + entry, e);
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
    }
  }
}
