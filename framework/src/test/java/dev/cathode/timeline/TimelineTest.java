package dev.cathode.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private final Timeline timeline = new Timeline();

  private List<String> drained() {
    return timeline.drain().stream().map(entry -> ((LogLine) entry).text()).toList();
  }

  @Test
  void droppedLinesAreCountedForTheirOwnTest() {
    for (int i = 0; i < 10_003; i++) {
      timeline.log("app", LogLine.Level.INFO, "line " + i);
    }

    assertThat(drained()).hasSize(10_001).startsWith("3 earlier log lines were dropped", "line 3");
    assertThat(drained()).isEmpty();
  }

  @Test
  void aLongLineIsCutWithAMarkAndBetweenCharacters() {
    timeline.log("app", LogLine.Level.INFO, "x".repeat(4_000));
    timeline.log("app", LogLine.Level.INFO, "x".repeat(3_999) + "𠀀");

    assertThat(drained()).containsExactly("x".repeat(4_000), "x".repeat(3_999) + "…");
  }
}
