package dev.cathode.report;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Secrets;
import dev.cathode.page.Page;
import dev.cathode.report.TestReport.Transcript;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one test's report. Create it when the test starts, {@link #capture} the windows before the
 * app is closed, and {@link #finish}. One thread at a time may use it.
 */
public final class TestRecorder {
  private static final int MOST_WINDOWS = 5;

  private final Instant start = Instant.now();
  private final TestFolder folder;
  private final TestName name;
  private final Timeline timeline;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable String app;
  private @Nullable Trial trial;
  private @Nullable String outline;
  private byte @Nullable [] screenshot;
  private @Nullable Duration failedAfter;
  private @Nullable Duration elapsed;

  TestRecorder(TestFolder folder, TestName name, Timeline timeline) {
    this.folder = folder;
    this.name = name;
    this.timeline = timeline;
  }

  /** A recorder that writes into a folder of its own, outside any run. */
  public static TestRecorder into(Path folder, TestName name, Timeline timeline) {
    return new TestRecorder(
        new TestFolder(folder.toAbsolutePath().normalize(), null), name, timeline);
  }

  /** Where the Markdown will be. The report's other files are beside it. */
  public Path markdown() {
    return folder.path().resolve(TestFolder.MARKDOWN);
  }

  /** Notes the name and version of the app. */
  public void app(String description) {
    app = description;
  }

  /** Marks the report as that of one trial. */
  public void trial(Trial which) {
    trial = which;
  }

  /**
   * Takes a picture of the first window; after a failure also its outline, and pictures of the
   * others. What cannot be had is noted in the log, and never thrown.
   */
  public void capture(List<? extends Page> windows, boolean failed) {
    for (int i = 0; i < Math.min(windows.size(), failed ? MOST_WINDOWS : 1); i++) {
      Page window = windows.get(i);
      try {
        byte[] picture = timeline.unrecorded(window::screenshot);
        if (i > 0) {
          timeline.attach("Window " + Phrases.quote(window.title()), "image/png", picture);
        } else {
          screenshot = picture;
          outline = failed ? timeline.unrecorded(window::ariaSnapshot) : null;
        }
      } catch (RuntimeException | AssertionError e) {
        timeline.log("cathode", LogLine.Level.WARNING, "Evidence is missing. " + e.getMessage());
      }
    }
    if (failed) {
      failedAfter = Duration.between(start, Instant.now());
    }
  }

  /**
   * Takes what is on the timeline, and writes Markdown, JSON and HTML. A second call replaces them.
   *
   * @param failure what the test threw, or null if it passed
   * @throws CathodeException if the files cannot be written
   */
  public TestReport finish(@Nullable Throwable failure) {
    return write(failure == null ? Status.PASSED : Status.FAILED, failure, null);
  }

  /** As {@link #finish}, for a test that was disabled or gave up. */
  public TestReport skip(String reason) {
    return write(Status.SKIPPED, null, reason);
  }

  private TestReport write(Status status, @Nullable Throwable thrown, @Nullable String reason) {
    if (elapsed == null) {
      elapsed = Duration.between(start, Instant.now());
      entries.addAll(timeline.drain());
    }
    try {
      TestReport report = describe(status, thrown, reason, elapsed);
      if (screenshot != null) {
        folder.write(TestFolder.SCREENSHOT, screenshot);
      }
      folder.write(TestFolder.MARKDOWN, out -> TestMarkdown.write(report, out));
      folder.write(TestFolder.HTML, out -> Html.ofTest(report, out));
      // Last, since it is by this file that a run knows a finished test.
      folder.writeJson(TestFolder.JSON, report);
      return report;
    } catch (IOException e) {
      throw new CathodeException("Cannot write the report in " + folder.path() + ": " + e, e);
    }
  }

  private TestReport describe(
      Status status, @Nullable Throwable thrown, @Nullable String reason, Duration took)
      throws IOException {
    CleanText clean = new CleanText(new Secrets(timeline.secrets()));
    Sources sources = new Sources(clean);
    Entries parts = new Entries(start, clean, sources, folder);
    List<TestReport.Action> steps = parts.sort(entries);
    Failure failure =
        thrown == null
            ? null
            : Failures.describe(thrown, failedAfter == null ? took : failedAfter, clean, sources);
    List<Transcript> turns = parts.turns;
    return new TestReport(
        TestReport.FORMAT_VERSION,
        folder.owner() == null ? "" : folder.owner().run(),
        new TestName(name.id(), clean.of(name.suite()), clean.of(name.name()), name.group()),
        status,
        status == Status.PASSED,
        start.toString(),
        took.toMillis(),
        turns.stream().mapToInt(turn -> turn.reasoning().length()).sum(),
        turns.stream().mapToInt(turn -> turn.toolCalls().size()).sum(),
        turns.stream().mapToInt(turn -> turn.answer().length()).sum(),
        failure == null ? clean.orNull(reason) : failure.message(),
        screenshot == null ? null : folder.path().resolve(TestFolder.SCREENSHOT).toString(),
        markdown().toString(),
        clean.orNull(app),
        trial,
        failure,
        clean.orNull(outline),
        steps,
        turns,
        parts.logs,
        parts.attachments,
        parts.filmstrip);
  }
}
