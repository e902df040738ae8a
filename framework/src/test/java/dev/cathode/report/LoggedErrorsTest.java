package dev.cathode.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoggedErrorsTest {
  @Test
  void anUnansweredDialogStandsBesideTheFailureAndOtherWarningsDoNot(@TempDir Path folder) {
    Timeline timeline = new Timeline();
    TestRecorder recorder = TestRecorder.into(folder, TestName.of("Todo", "clears"), timeline);
    timeline.log("console", LogLine.Level.WARNING, "deprecated");
    timeline.log("dialog", LogLine.Level.WARNING, "cancelled");

    TestReport report = recorder.finish(new AssertionError("one item was left"));

    assertThat(report.loggedErrors()).map(TestReport.Log::text).containsExactly("cancelled");
  }
}
