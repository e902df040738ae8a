package dev.cathode.report;

import static dev.cathode.report.Markdown.text;
import static dev.cathode.report.Markdown.time;

import dev.cathode.report.TestReport.Action;
import dev.cathode.report.TestReport.Attached;
import dev.cathode.report.TestReport.Call;
import dev.cathode.report.TestReport.Log;
import dev.cathode.report.TestReport.Transcript;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;

/** One test as Markdown. */
final class TestMarkdown {
  private final Markdown out;

  private TestMarkdown(Writer writer) {
    out = new Markdown(writer);
  }

  static void write(TestReport report, Writer writer) throws IOException {
    new TestMarkdown(writer).whole(report);
  }

  private void whole(TestReport report) throws IOException {
    head(report);
    for (int i = 0; i < report.turns().size(); i++) {
      turn(report.turns().size() == 1 ? "Turn" : "Turn " + (i + 1), report.turns().get(i));
    }
    if (report.screenshotPath() != null) {
      out.heading(2, "Screenshot");
      out.paragraph("![The window](" + TestFolder.SCREENSHOT + ")");
    }
    for (Attached attached : report.attachments()) {
      attachment(attached);
    }
    if (!report.steps().isEmpty()) {
      out.heading(2, "Steps");
      steps(report.steps(), "");
      out.line("");
    }
    out.section(2, "Outline of the page", report.outline());
    out.section(2, "Logs", lines(report.logs()));
    out.section(2, "Stack", report.failure() == null ? null : report.failure().stack());
  }

  private void head(TestReport report) throws IOException {
    out.heading(1, report.test().suite() + ": " + report.test().name());
    out.line("- Status: **" + report.status() + "**");
    out.line("- Duration: " + time(report.elapsedMs()));
    out.line("- Reasoning length: " + report.reasoningLength());
    out.line("- Tool calls: " + report.toolCallCount());
    out.line("- Answer length: " + report.answerLength());
    if (report.app() != null) {
      out.line("- App: " + text(report.app()));
    }
    if (report.trial() != null) {
      out.line("- Trial: " + report.trial().number() + " of " + report.trial().runs());
    }
    out.line("");
    Failure failure = report.failure();
    out.section(2, failure == null ? "Reason" : failure.category().title(), report.error());
    if (failure != null && failure.source() != null) {
      out.paragraph("At " + text(failure.source()) + ":");
      out.block("java", failure.source().code());
    }
    out.section(3, "Errors in the logs", lines(report.loggedErrors()));
  }

  private void turn(String title, Transcript turn) throws IOException {
    out.heading(2, title + ": " + turn.outcome() + " after " + time(turn.elapsedMs()));
    if (turn.firstOutputMs() != null) {
      out.line("- First output after " + time(turn.firstOutputMs()));
    }
    for (TestReport.Shown shown : turn.statusChanges()) {
      out.line("- Status after " + time(shown.afterMs()) + ": " + text(shown.status()));
    }
    out.line("");
    out.section(3, "Prompt", turn.prompt());
    out.section(3, "Reasoning", turn.reasoning());
    int number = 0;
    for (Call call : turn.toolCalls()) {
      out.heading(
          3,
          "Tool call %s: %s (%s, after %s)"
              .formatted(++number, call.name(), call.status(), time(call.afterMs())));
      out.section(4, "Input", call.input());
      out.section(4, "Output", call.output());
    }
    out.section(3, "Approval asked for", turn.approvalRequest());
    out.section(3, "Answer", turn.answer());
    out.section(3, "Error", turn.error());
  }

  private void attachment(Attached attached) throws IOException {
    out.heading(2, attached.name());
    if (attached.text() != null) {
      out.block(attached.isDiff() ? "diff" : "text", attached.text());
    }
    String link = "[" + text(attached.file()) + "](" + attached.file() + ")";
    out.paragraph(attached.isImage() ? "!" + link : link);
  }

  private void steps(List<Action> steps, String indent) throws IOException {
    for (Action step : steps) {
      out.line(
          indent
              + (step.error() == null ? "- ✓ " : "- ✗ ")
              + text(step.title())
              + " ("
              + time(step.elapsedMs())
              + (step.source() == null ? "" : ", " + text(step.source()))
              + ")");
      steps(step.steps(), indent + "  ");
    }
  }

  private static String lines(List<Log> logs) {
    return logs.stream().map(Log::toString).collect(Collectors.joining("\n"));
  }
}
