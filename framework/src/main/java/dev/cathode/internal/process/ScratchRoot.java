package dev.cathode.internal.process;

import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The folder that holds this JVM's scratch folders. A lock shows that its owner lives, so a later
 * run can tell, and delete, what a killed one left behind.
 */
final class ScratchRoot {
  private static final Logger LOG = LoggerFactory.getLogger(ScratchRoot.class);
  private static final String PREFIX = "cathode-";
  private static final String LOCK = "owner.lock";

  /** A Unix socket's whole path has about 100 bytes, and editors put sockets in their profiles. */
  private static final int LONGEST_BASE = 20;

  private static @Nullable Path root;

  private ScratchRoot() {}

  static synchronized Path path() throws IOException {
    if (root == null) {
      root = create();
    }
    return root;
  }

  private static Path create() throws IOException {
    String temporary = System.getProperty("java.io.tmpdir");
    boolean tooLong = Platform.current() != Platform.WINDOWS && temporary.length() > LONGEST_BASE;
    Path base = Path.of(tooLong ? "/tmp" : temporary).toRealPath();
    Path folder = Files.createTempDirectory(base, PREFIX);
    // The lock file gets its name only once it is locked, so no other run takes it for abandoned.
    Path unnamed = folder.resolve("new.lock");
    FileChannel lock =
        FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, folder.resolve(LOCK));
    AtExit.register(
        () -> {
          // Their owners may write to the last, so the lock file then stays for a later run.
          boolean inUse = Scratch.closeAll();
          lock.close();
          if (!inUse && contents(folder).isEmpty()) {
            Scratch.delete(folder);
          }
        });
    Threads.start("sweep", () -> sweep(base, folder));
    return folder;
  }

  private static void sweep(Path base, Path own) {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(base, PREFIX + "[0-9]*")) {
      for (Path folder : folders) {
        if (!folder.equals(own) && emptyIfAbandoned(folder, own)) {
          Scratch.delete(folder);
        }
      }
    } catch (IOException e) {
      LOG.debug("Could not look for abandoned folders in {}", base, e);
    }
  }

  /** All but the lock file, which goes last: a folder without it is not known to be Cathode's. */
  private static List<Path> contents(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !entry.endsWith(LOCK)).toList();
    }
  }

  private static boolean emptyIfAbandoned(Path folder, Path own) {
    try {
      if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(folder).equals(Files.getOwner(own))) {
        return false;
      }
      try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
        if (lock.tryLock() == null) {
          return false;
        }
        contents(folder).forEach(Scratch::delete);
        return contents(folder).isEmpty();
      }
    } catch (IOException | IllegalStateException notOursOrInUse) {
      return false;
    }
  }
}
