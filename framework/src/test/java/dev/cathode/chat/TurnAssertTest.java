package dev.cathode.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.AssertionFailedError;

class TurnAssertTest {
  private static final Duration SECOND = Duration.ofSeconds(1);
  private static final Turn TURN =
      turn(
          Outcome.COMPLETED,
          call("Read", "{\"path\": \"a\", \"range\": {\"from\": 1, \"to\": 9}}"),
          call("List", "."),
          call("Read", "b"));

  private record Check(String name, Consumer<TurnAssert> holds, Consumer<TurnAssert> fails) {}

  @TestFactory
  Stream<DynamicTest> eachAssertionCanHoldAndCanFail() {
    return Stream.of(
            new Check("outcome", TurnAssert::isCompleted, TurnAssert::isCancelled),
            new Check("approval", TurnAssert::isCompleted, TurnAssert::isAwaitingApproval),
            new Check("error", TurnAssert::isCompleted, a -> a.hasErrorContaining("")),
            new Check("answer", a -> a.hasAnswer("100% done"), a -> a.hasAnswer("done")),
            new Check(
                "answer parts",
                a -> a.hasAnswerContaining("100%", "done"),
                a -> a.hasAnswerContaining("done", "%s")),
            new Check(
                "answer pattern",
                a -> a.hasAnswerMatching(Pattern.compile("\\d+%")),
                a -> a.hasAnswerMatching(Pattern.compile("^done"))),
            new Check(
                "reasoning",
                a -> a.hasReasoningContaining("look"),
                a -> a.hasReasoningContaining("done")),
            new Check(
                "exact",
                a -> a.calledExactly("Read", "List", "Read"),
                a -> a.calledExactly("Read", "List")),
            new Check(
                "subsequence",
                a -> a.calledToolsInOrder("Read", "Read"),
                a -> a.calledToolsInOrder("List", "Read", "Read")),
            new Check(
                "any order",
                a -> a.calledToolsInAnyOrder("List", "Read", "Read"),
                a -> a.calledToolsInAnyOrder("List", "List")),
            new Check(
                "only", a -> a.calledOnly("Read", "List", "Write"), a -> a.calledOnly("Read")),
            new Check("never", a -> a.neverCalled("Write"), a -> a.neverCalled("Write", "List")),
            new Check("tool", a -> a.calledTool("List"), a -> a.calledTool("Write")),
            new Check(
                "nested arguments",
                a -> a.calledTool("Read", Map.of("range", Map.of("to", 9L))),
                a -> a.calledTool("Read", Map.of("range", Map.of("to", 8)))),
            new Check(
                "argument pattern",
                a -> a.calledTool("Read", Map.of("path", Pattern.compile("a"))),
                a -> a.calledTool("List", Map.of("path", Pattern.compile("a")))),
            new Check("calls", a -> a.madeAtMostCalls(3), a -> a.madeAtMostCalls(2)),
            new Check("time", a -> a.tookAtMost(SECOND), a -> a.tookAtMost(SECOND.minusMillis(1))),
            new Check(
                "first output",
                a -> a.respondedWithin(SECOND),
                a -> a.respondedWithin(Duration.ZERO)))
        .map(
            check ->
                dynamicTest(
                    check.name(),
                    () -> {
                      check.holds().accept(assertThat(TURN));
                      assertThatThrownBy(() -> check.fails().accept(assertThat(TURN)))
                          .isInstanceOf(AssertionFailedError.class)
                          .hasMessageContainingAll("2. List .: succeeded", "answer: \"100% done\"");
                    }));
  }

  @Test
  void aFailedCallIsShownWithItsOutput() {
    ToolCall failed =
        new ShownCall("", "Run", "", "ls", "denied", ToolCall.Status.FAILED, SECOND).alone();

    assertThat(TURN).hasNoFailedCalls();
    assertThatThrownBy(() -> assertThat(turn(Outcome.COMPLETED, failed)).hasNoFailedCalls())
        .hasMessageContaining("Run ls: failed with \"denied\"");
  }

  @Test
  void nothingPassesForLackOfKnowledge() {
    assertThatThrownBy(() -> assertThat(turn(Outcome.COMPLETED, call("", ""))).neverCalled("Write"))
        .hasMessageContaining("does not show the names");
    assertThatThrownBy(() -> assertThat(turn(Outcome.TIMED_OUT)).tookAtMost(Duration.ofDays(1)))
        .hasMessageContaining("timed out");
  }

  @Test
  void aTurnThatWasCutShortProvesNoAbsenceUnlessThatIsExpected() {
    List<Consumer<TurnAssert>> absences =
        List.of(
            a -> a.neverCalled("Write"),
            a -> a.calledOnly("Read"),
            a -> a.calledExactly(),
            a -> a.madeAtMostCalls(1),
            TurnAssert::hasNoFailedCalls);

    for (Outcome outcome :
        List.of(Outcome.ERROR, Outcome.TIMED_OUT, Outcome.RUNNING, Outcome.AWAITING_APPROVAL)) {
      for (Consumer<TurnAssert> absence : absences) {
        assertThatThrownBy(() -> absence.accept(assertThat(turn(outcome))))
            .hasMessageContainingAll("run to its end", outcome.words());
        absence.accept(assertThat(turn(outcome)).hasOutcome(outcome));
      }
    }
    assertThatThrownBy(() -> assertThat(turn(Outcome.ERROR)).tookAtMost(SECOND))
        .hasMessageContaining("run to its end");
  }

  @Test
  void aForbiddenToolIsKnownInAnyCase() {
    assertThatThrownBy(() -> assertThat(TURN).neverCalled("read"))
        .hasMessageContaining("call none of [read]");
  }

  private static ToolCall call(String name, String input) {
    return new ShownCall("", name, "", input, "", ToolCall.Status.SUCCEEDED, SECOND).alone();
  }

  private static Turn turn(Outcome outcome, ToolCall... calls) {
    return new Turn(
        "go",
        outcome,
        "Let me look",
        List.of(calls),
        "100% done",
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        Optional.of(SECOND),
        SECOND);
  }
}
