package dev.cathode.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.cathode.internal.install.FolderLock;
import dev.cathode.internal.support.Threads;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A folder that the JVMs of one run write into. Each file is noted in a ledger before it is
 * written, and the next run deletes what the ledger names and nothing else.
 */
public final class OwnedFolder {
  private final Path root;
  private final Path ledger;
  private final Set<String> takenNames = new HashSet<>();
  private String run = "";

  /** Work on files. */
  public interface Work<T extends @Nullable Object> {
    T call() throws IOException;
  }

  private OwnedFolder(Path root) {
    this.root = root;
    this.ledger = root.resolve(".cathode/written");
  }

  /** Joins the run that the folder holds if it is this one or still going on; else clears it. */
  public static OwnedFolder open(Path root, RunId id) throws IOException {
    OwnedFolder folder = new OwnedFolder(root.toAbsolutePath().normalize());
    folder.run = folder.alone(() -> folder.joinOrBegin(id));
    return folder;
  }

  private String joinOrBegin(RunId id) throws IOException {
    Path members = ledger.resolveSibling("run");
    List<String> lines = linesOf(members);
    String self = RunId.nameOf(ProcessHandle.current()) + "\n";
    if (!lines.isEmpty()
        && (lines.get(0).equals(id.text())
            || (!id.chosen() && lines.stream().skip(1).anyMatch(RunId::isAnotherLiveProcess)))) {
      Files.writeString(members, self, APPEND);
      return lines.get(0);
    }
    clear();
    Files.writeString(members, id.text() + "\n" + self);
    return id.text();
  }

  private void clear() throws IOException {
    Path real = root.toRealPath();
    TreeSet<Path> written = new TreeSet<>();
    linesOf(ledger).forEach(line -> written.add(root.resolve(line).normalize()));
    for (Path path : written.descendingSet()) {
      Path parent = path.getParent();
      try {
        if (parent != null && Files.isDirectory(parent) && parent.toRealPath().startsWith(real)) {
          Files.deleteIfExists(path);
        }
      } catch (DirectoryNotEmptyException holdsTheUsersFiles) {
        // It stays, with them.
      }
    }
    Files.deleteIfExists(ledger);
  }

  private static List<String> linesOf(Path file) throws IOException {
    return Files.exists(file)
        ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
        : List.of();
  }

  public Path root() {
    return root;
  }

  /** The name of the run that the folder holds. */
  public String run() {
    return run;
  }

  /** Does the work while no other thread or process does such work in this folder. */
  public <T extends @Nullable Object> T alone(Work<T> work) throws IOException {
    try (FolderLock lock = FolderLock.take(ledger.resolveSibling("lock"), () -> {})) {
      return work.call();
    } catch (InterruptedException e) {
      throw Threads.interrupted("another test run's use of " + root, e);
    }
  }

  /** Notes a file that is about to be written. */
  public void note(Path file) throws IOException {
    Files.writeString(ledger, relative(file) + "\n", CREATE, APPEND);
  }

  /** Notes a file of a fixed name, and refuses if something that Cathode did not write is there. */
  public Path claim(String name) throws IOException {
    Path file = root.resolve(name);
    if (isForeign(name)) {
      throw new IOException(
          file + " was not written by Cathode, so it stays. Move it, or set cathode.reports.");
    }
    note(file);
    return file;
  }

  /** Whether there is a file of this name that Cathode did not write. */
  public boolean isForeign(String name) throws IOException {
    return Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS)
        && !linesOf(ledger).contains(name);
  }

  /** Creates a folder two levels down, with a number after its name if that is taken. */
  public Path newFolder(String parentName, String name) throws IOException {
    Path parent = root.resolve(parentName);
    if (!Files.isDirectory(parent)) {
      note(parent);
      Files.createDirectories(parent);
    }
    for (int number = 1; ; number++) {
      Path folder = parent.resolve(number == 1 ? name : name + "~" + number);
      try {
        if (isNew(folder)) {
          Files.createDirectory(folder);
          note(folder);
          return folder;
        }
      } catch (FileAlreadyExistsException taken) {
        // By another JVM of the run, or by the user.
      }
    }
  }

  /** Reports are also unpacked where names that differ only in case are the same. */
  private synchronized boolean isNew(Path folder) {
    return takenNames.add(relative(folder).toLowerCase(Locale.ROOT));
  }

  private String relative(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
