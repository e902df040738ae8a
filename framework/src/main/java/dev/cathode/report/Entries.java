package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.chat.ToolCall;
import dev.cathode.chat.Turn;
import dev.cathode.chat.TurnEntry;
import dev.cathode.internal.support.Phrases;
import dev.cathode.report.TestReport.Action;
import dev.cathode.report.TestReport.Attached;
import dev.cathode.report.TestReport.Call;
import dev.cathode.report.TestReport.Log;
import dev.cathode.report.TestReport.Picture;
import dev.cathode.report.TestReport.Shown;
import dev.cathode.report.TestReport.Transcript;
import dev.cathode.timeline.Attachment;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Step;
import dev.cathode.timeline.Still;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sorts a timeline's entries into the parts of a report, and writes the files among them. */
final class Entries {
  private static final int LONGEST_INLINE = 200_000;
  private static final int LONGEST_STEP_ERROR = 300;

  final List<Transcript> turns = new ArrayList<>();
  final List<Log> logs = new ArrayList<>();
  final List<Attached> attachments = new ArrayList<>();
  final List<Picture> filmstrip = new ArrayList<>();

  private final Instant start;
  private final CleanText clean;
  private final Sources sources;
  private final TestFolder folder;

  Entries(Instant start, CleanText clean, Sources sources, TestFolder folder) {
    this.start = start;
    this.clean = clean;
    this.sources = sources;
    this.folder = folder;
  }

  /** Gives the steps among the entries, and collects the rest. */
  List<Action> sort(List<Entry> entries) throws IOException {
    List<Action> steps = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry instanceof Step step) {
        steps.add(action(step));
      } else if (entry instanceof LogLine line) {
        logs.add(
            new Log(at(line), clean.of(line.source()), word(line.level()), clean.of(line.text())));
      } else if (entry instanceof TurnEntry turn) {
        turns.add(transcript(at(turn), turn.turn()));
      } else if (entry instanceof Attachment attachment) {
        attachments.add(stored(attachment));
      } else if (entry instanceof Still still) {
        String file = "still-" + (filmstrip.size() + 1) + ".jpg";
        folder.write(file, still.jpeg());
        filmstrip.add(new Picture(at(still), file));
      }
    }
    return steps;
  }

  private Action action(Step step) throws IOException {
    return new Action(
        clean.of(step.title()),
        at(step),
        step.duration().toMillis(),
        step.caller().map(sources::of).orElse(null),
        step.failure()
            .map(thrown -> Phrases.cut(Failures.messageOf(thrown, clean), LONGEST_STEP_ERROR))
            .orElse(null),
        step.element()
            .map(e -> new Step.Element(clean.of(e.markup()), e.x(), e.y(), e.width(), e.height()))
            .orElse(null),
        sort(step.children()));
  }

  private Transcript transcript(long at, Turn turn) {
    return new Transcript(
        clean.of(turn.prompt()),
        turn.outcome().words(),
        at,
        turn.duration().toMillis(),
        turn.timeToFirstOutput().map(Duration::toMillis).orElse(null),
        clean.of(turn.reasoning()),
        turn.toolCalls().stream().map(this::call).toList(),
        clean.of(turn.answer()),
        turn.error().map(clean::of).orElse(null),
        turn.approvalRequest().map(clean::of).orElse(null),
        turn.statusChanges().stream()
            .map(change -> new Shown(clean.of(change.status()), change.after().toMillis()))
            .toList());
  }

  private Call call(ToolCall call) {
    return new Call(
        clean.of(call.name().isEmpty() ? call.label() : call.name()),
        clean.of(call.input()),
        clean.of(call.output()),
        word(call.status()),
        call.startedAfter().toMillis());
  }

  private Attached stored(Attachment attachment) throws IOException {
    String name = clean.of(attachment.name());
    String type = attachment.mediaType();
    String file = TestFolder.nameFor(attachments.size() + 1, name, type);
    if (!TestFolder.isText(type)) {
      folder.write(file, attachment.content());
      return new Attached(name, clean.of(type), at(attachment), file, null);
    }
    String text = clean.of(new String(attachment.content(), UTF_8));
    folder.write(file, text.getBytes(UTF_8));
    return new Attached(
        name, clean.of(type), at(attachment), file, Phrases.cut(text, LONGEST_INLINE));
  }

  /** What a shared app did before the test counts as at its start. */
  private long at(Entry entry) {
    return Math.max(0, Duration.between(start, entry.time()).toMillis());
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
