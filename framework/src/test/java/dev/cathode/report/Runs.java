package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.chat.Outcome;
import dev.cathode.chat.StatusChange;
import dev.cathode.chat.ToolCall;
import dev.cathode.chat.Turn;
import dev.cathode.chat.TurnEntry;
import dev.cathode.config.Settings;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Step;
import dev.cathode.timeline.Timeline;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.opentest4j.AssertionFailedError;

/** Makes reports with no app. */
final class Runs {
  private Runs() {}

  /** A new run in the folder, with settings as {@code key=value}. */
  static Reports open(Path folder, String... settings) {
    Map<String, String> given = new HashMap<>();
    given.put("cathode.reports", folder.toString());
    given.put("cathode.run", UUID.randomUUID().toString());
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      given.put(parts[0], parts[1]);
    }
    return Reports.open(Settings.from(given, Map.of()));
  }

  static TestRecorder begin(Reports run, String name, Timeline timeline) {
    return run.record(TestName.of("Suite", name), "Suite", name, timeline);
  }

  static TestReport pass(Reports run, String name) {
    return begin(run, name, new Timeline()).finish(null);
  }

  static TestReport fail(Reports run, String name, String message) {
    return begin(run, name, new Timeline()).finish(new AssertionError(message));
  }

  /** A failed test that has the text in every place that takes one. */
  static TestReport everywhere(String text, TestRecorder recorder, Timeline timeline) {
    timeline.step(
        text,
        () -> {
          timeline.actedOn(new Step.Element(text, 0.1, 0.2, 0.3, 0.4));
          timeline.step(text, () -> timeline.log(text, LogLine.Level.ERROR, text));
        });
    Duration moment = Duration.ofMillis(5);
    ToolCall call = new ToolCall(text, "", text, Map.of(), text, ToolCall.Status.FAILED, moment);
    Turn turn =
        new Turn(
            text,
            Outcome.ERROR,
            text,
            List.of(call),
            text,
            Optional.of(text),
            Optional.of(text),
            Optional.empty(),
            Optional.empty(),
            List.of(new StatusChange(text, moment)),
            Optional.of(moment),
            moment);
    timeline.add(new TurnEntry(Instant.now(), () -> turn));
    timeline.attach(text, "text/html", text.getBytes(UTF_8));
    recorder.app(text);
    return recorder.finish(new AssertionFailedError(text, text, text));
  }

  /** A picture of one colour, in a format such as {@code png}. */
  static byte[] picture(String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB), format, bytes);
    return bytes.toByteArray();
  }
}
