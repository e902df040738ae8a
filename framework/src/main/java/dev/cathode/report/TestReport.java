package dev.cathode.report;

import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.Step;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a test, with secrets hidden: the content of its {@code report.json}. Times named
 * {@code atMs} count from the test's start. The lengths and the count are sums over all turns.
 *
 * @param run the name of the run that it belongs to
 * @param error the failure's message, or why the test was skipped
 * @param screenshotPath the absolute path of the window's picture
 * @param transcriptPath the absolute path of the Markdown
 * @param outline the roles and names in the window at the failure
 */
public record TestReport(
    int formatVersion,
    String run,
    TestName test,
    Status status,
    boolean success,
    String startedAt,
    long elapsedMs,
    int reasoningLength,
    int toolCallCount,
    int answerLength,
    @Nullable String error,
    @Nullable String screenshotPath,
    String transcriptPath,
    @Nullable String app,
    @Nullable Trial trial,
    @Nullable Failure failure,
    @Nullable String outline,
    List<Action> steps,
    List<Transcript> turns,
    List<Log> logs,
    List<Attached> attachments,
    List<Picture> filmstrip) {

  /** The version of the JSON formats of tests and runs. */
  public static final int FORMAT_VERSION = 1;

  /** A step, with the steps inside it. */
  public record Action(
      String title,
      long atMs,
      long elapsedMs,
      @Nullable Source source,
      @Nullable String error,
      Step.@Nullable Element element,
      List<Action> steps) {}

  /** A turn of an agent. */
  public record Transcript(
      String prompt,
      String outcome,
      long atMs,
      long elapsedMs,
      @Nullable Long firstOutputMs,
      String reasoning,
      List<Call> toolCalls,
      String answer,
      @Nullable String error,
      @Nullable String approvalRequest,
      List<Shown> statusChanges) {}

  /** A tool call; {@code afterMs} counts from the prompt. */
  public record Call(String name, String input, String output, String status, long afterMs) {
    String gist() {
      return Phrases.cut(input, 200);
    }
  }

  /** A status that the chat showed; {@code afterMs} counts from the prompt. */
  public record Shown(String status, long afterMs) {}

  /** A line that the app or Cathode logged. */
  public record Log(long atMs, String source, String level, String text) {
    /** As a line of a log file. */
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%7.3f %-7s %s: %s", atMs / 1000.0, level, source, text);
    }
  }

  /**
   * A file beside the report.
   *
   * @param text the start of its content, if that is text
   */
  public record Attached(
      String name, String mediaType, long atMs, String file, @Nullable String text) {
    boolean isImage() {
      return mediaType.startsWith("image/");
    }

    boolean isVideo() {
      return mediaType.startsWith("video/");
    }

    boolean isDiff() {
      return mediaType.equals("text/x-diff");
    }
  }

  /** A frame of the filmstrip. */
  public record Picture(long atMs, String file) {}

  /**
   * The last errors, failed requests and unanswered dialogs before the failure, which often are its
   * cause. An editor logs harmless errors as it closes, and asks for files that it may lack as it
   * starts.
   */
  List<Log> loggedErrors() {
    if (failure == null) {
      return List.of();
    }
    long testBegan =
        steps.stream()
            .filter(step -> step.source != null)
            .mapToLong(Action::atMs)
            .findFirst()
            .orElse(0);
    List<Log> errors =
        logs.stream()
            .filter(log -> log.atMs <= failure.atMs())
            .filter(
                log ->
                    (log.source.equals("network") || log.source.equals("dialog"))
                        ? (log.level.equals("warning") && log.atMs >= testBegan)
                        : log.level.equals("error"))
            .toList();
    return errors.subList(Math.max(0, errors.size() - 5), errors.size());
  }
}
