package dev.cathode.internal.files;

import dev.cathode.CathodeException;
import dev.cathode.timeline.Timeline;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of a folder from which changes are counted. */
public final class Baseline {
  private final Path root;
  private final @Nullable Supplier<FolderState> start;
  private @Nullable FolderState checkpoint;
  private String reported = "";

  /**
   * @param root what paths are given relative to
   * @param start the state before any checkpoint, if it is known
   */
  public Baseline(Path root, @Nullable Supplier<FolderState> start) {
    this.root = root;
    this.start = start;
  }

  /** A relative path as reports and assertions spell it on every system. */
  public static String spell(Path relative) {
    return relative.normalize().toString().replace(relative.getFileSystem().getSeparator(), "/");
  }

  public Path root() {
    return root;
  }

  public synchronized boolean isKnown() {
    return checkpoint != null || start != null;
  }

  /** Counts changes from now. */
  public synchronized void checkpoint() {
    checkpoint = reading(() -> FolderState.read(start == null ? root : start.get().top()));
    reported = "";
  }

  /** Counts changes from the start again. */
  public synchronized void rewind() {
    checkpoint = null;
    reported = "";
  }

  public synchronized List<Difference> differences() {
    FolderState state = checkpoint != null || start == null ? checkpoint : start.get();
    if (state == null) {
      throw new CathodeException(
          root
              + " is open in place, so Cathode has no copy to compare it with. Call checkpoint() before the changes are made.");
    }
    return reading(() -> state.differences(root));
  }

  /** Attaches the diff, unless it is the one that was attached last. */
  public synchronized void report(List<Difference> differences, Timeline timeline) {
    String diff = Difference.diff(differences);
    if (!diff.equals(reported)) {
      String shown = diff.isEmpty() ? "No file differs any more.\n" : diff;
      timeline.attach("Workspace changes", "text/x-diff", shown.getBytes(StandardCharsets.UTF_8));
    }
    reported = diff;
  }

  private <T> T reading(Supplier<T> work) {
    try {
      return work.get();
    } catch (UncheckedIOException e) {
      throw new CathodeException("Cannot read the files in " + root + ": " + e.getCause(), e);
    }
  }
}
