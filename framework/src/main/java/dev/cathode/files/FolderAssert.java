package dev.cathode.files;

import static dev.cathode.internal.wait.Expectation.some;

import dev.cathode.internal.files.Baseline;
import dev.cathode.internal.files.Difference;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on what happened to a folder's files. A failure shows the diff, and so does the
 * report.
 *
 * <pre>{@code
 * assertThat(files).changed("src/Store.java").created("src/StoreTest.java").touchedNothingElse();
 * }</pre>
 *
 * <p>An expected change is waited for, since an editor may save a little later.
 */
public final class FolderAssert extends AbstractAssert<FolderAssert, WatchedFolder> {
  private static final int CHANGES_SHOWN = 30;
  private static final int DIFF_SHOWN = 3000;

  private final Baseline baseline;
  private final Timeline timeline;
  private final Set<FileChange> named = new LinkedHashSet<>();
  private final List<PathMatcher> ignored = new ArrayList<>();
  private Duration timeout;

  FolderAssert(WatchedFolder folder, Baseline baseline, Timeline timeline, Duration timeout) {
    super(folder, FolderAssert.class);
    this.baseline = baseline;
    this.timeline = timeline;
    this.timeout = timeout;
  }

  /** Waits this long for each expected change that follows. */
  public FolderAssert withTimeout(Duration timeout) {
    this.timeout = timeout;
    return this;
  }

  /** Lets {@link #touchedNothingElse} overlook what matches a glob, such as {@code target/**}. */
  public FolderAssert ignoring(String... globs) {
    for (String glob : globs) {
      ignored.add(baseline.root().getFileSystem().getPathMatcher("glob:" + glob));
    }
    return this;
  }

  /** These files are new. */
  public FolderAssert created(String... paths) {
    return expect(FileChange.Kind.CREATED, paths);
  }

  /** These files were there, and differ now. */
  public FolderAssert changed(String... paths) {
    return expect(FileChange.Kind.CHANGED, paths);
  }

  /** These files were there, and are gone. */
  public FolderAssert deleted(String... paths) {
    return expect(FileChange.Kind.DELETED, paths);
  }

  /** No file differs but those that this chain of assertions has named or ignored. */
  public FolderAssert touchedNothingElse() {
    List<Difference> found = baseline.differences();
    baseline.report(found, timeline);
    List<Difference> others =
        found.stream()
            .filter(one -> !named.contains(FileChange.of(one)))
            .filter(one -> ignored.stream().noneMatch(glob -> glob.matches(Path.of(one.path()))))
            .toList();
    if (!others.isEmpty()) {
      String goal = named.isEmpty() ? "no file to be touched" : "no other file to be touched";
      throw failure(goal + ", but", others, found);
    }
    return this;
  }

  /** No file differs but those that are ignored. */
  public FolderAssert isUntouched() {
    named.clear();
    return touchedNothingElse();
  }

  private FolderAssert expect(FileChange.Kind kind, String... paths) {
    List<FileChange> wanted =
        some(paths).stream().map(p -> new FileChange(spell(p), kind)).toList();
    named.addAll(wanted);
    Deadline deadline = Deadline.after(timeout);
    List<Difference> found =
        new Waiter(timeout)
            .until(
                deadline,
                () -> {
                  List<Difference> now = baseline.differences();
                  if (!changes(now).containsAll(wanted)) {
                    throw new NotYet("not all had changed");
                  }
                  return now;
                },
                last -> baseline.differences());
    baseline.report(found, timeline);
    Set<FileChange> seen = changes(found);
    List<String> missing =
        wanted.stream().filter(one -> !seen.contains(one)).map(FileChange::path).toList();
    if (!missing.isEmpty()) {
      throw failure(
          "%s to be %s, but after %s"
              .formatted(
                  String.join(", ", missing), kind.name().toLowerCase(Locale.ROOT), deadline),
          found,
          found);
    }
    return this;
  }

  private String spell(String path) {
    return Baseline.spell(baseline.root().relativize(baseline.root().resolve(path)));
  }

  private static Set<FileChange> changes(List<Difference> differences) {
    return differences.stream()
        .map(FileChange::of)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private AssertionError failure(String expectation, List<Difference> shown, List<Difference> all) {
    List<Difference> first = shown.subList(0, Math.min(shown.size(), CHANGES_SHOWN));
    String list = changes(first).stream().map(one -> "\n  " + one).collect(Collectors.joining());
    String more =
        shown.size() > first.size() ? "\n  and " + (shown.size() - first.size()) + " more" : "";
    return failureWithActualExpected(
        List.copyOf(changes(all)),
        List.copyOf(named),
        "Expected %s %s",
        expectation,
        shown.isEmpty()
            ? "no file had been touched in the " + actual + "."
            : "this had happened in the %s:%s%s\n\n%s"
                .formatted(actual, list, more, Phrases.cut(Difference.diff(first), DIFF_SHOWN)));
  }
}
