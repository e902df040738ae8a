package dev.cathode.report;

import static dev.cathode.report.Markdown.text;
import static dev.cathode.report.Markdown.time;

import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A run as Markdown. */
final class RunMarkdown {
  /** These keep a job summary well under GitHub's limit of 1 MiB. */
  private static final int SUMMARY_FAILURES = 50;

  private static final int SUMMARY_ROWS = 200;

  private final Markdown out;
  private final boolean summary;

  private RunMarkdown(Writer writer, boolean summary) {
    this.out = new Markdown(writer);
    this.summary = summary;
  }

  static void write(RunReport report, Writer writer) throws IOException {
    new RunMarkdown(writer, false).whole(report);
  }

  /** For a job summary: limited in size, and with no links, since the files are not beside it. */
  static void writeSummary(RunReport report, Writer writer) throws IOException {
    new RunMarkdown(writer, true).whole(report);
  }

  private void whole(RunReport report) throws IOException {
    out.heading(1, (report.success() ? "✓ " : "✗ ") + report.headline());
    out.line("- Duration: " + time(report.elapsedMs()));
    for (String app : report.apps()) {
      out.line("- App: " + text(app));
    }
    if (!report.shards().isEmpty()) {
      out.line("- Shards: " + String.join(", ", report.shards()));
    }
    out.line("");
    for (TestResult result : upTo(SUMMARY_FAILURES, report.tests())) {
      if (result.status() == Status.FAILED || result.status() == Status.FLAKY) {
        failure(result);
      }
    }
    tests(report.tests());
    out.heading(2, "Settings");
    List<List<String>> rows = new ArrayList<>(List.of(List.of("Name", "Value")));
    for (Map<String, String> values : List.of(report.environment(), report.settings())) {
      values.forEach((key, value) -> rows.add(List.of(text(key), text(value))));
    }
    out.table(rows);
  }

  private void failure(TestResult result) throws IOException {
    Attempt attempt = result.telling();
    out.heading(
        2,
        (result.status() == Status.FLAKY ? "Flaky: " : "Failed: ")
            + result.test().suite()
            + ": "
            + result.test().name());
    out.paragraph(
        (attempt.category() == null ? "Unfinished" : attempt.category().title())
            + (attempt.source() == null ? "" : ", at " + text(attempt.source()))
            + (result.trials() == null ? "" : ". " + result.trials())
            + (summary ? "." : ". " + link("Report", attempt)));
    out.block("text", Objects.toString(result.error(), ""));
  }

  private void tests(List<TestResult> tests) throws IOException {
    out.heading(2, "Tests");
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Status", "Suite", "Test", "Duration", "Attempts"));
    for (TestResult result : upTo(SUMMARY_ROWS, tests)) {
      rows.add(
          List.of(
              result.status() + (result.trials() == null ? "" : ": " + result.trials()),
              text(Phrases.cut(result.test().suite(), 200)),
              text(Phrases.cut(result.test().name(), 200)),
              time(result.elapsedMs()),
              result.attempts().stream()
                  .map(attempt -> link(attempt.status().toString(), attempt))
                  .collect(Collectors.joining(", "))));
    }
    out.table(rows);
    if (rows.size() - 1 < tests.size()) {
      out.paragraph(
          "The HTML report has the other " + (tests.size() - rows.size() + 1) + " tests.");
    }
  }

  private List<TestResult> upTo(int limit, List<TestResult> tests) {
    return summary ? tests.subList(0, Math.min(limit, tests.size())) : tests;
  }

  private String link(String label, Attempt attempt) {
    return summary
        ? label
        : "[" + label + "](" + attempt.folder() + "/" + TestFolder.MARKDOWN + ")";
  }
}
