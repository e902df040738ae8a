package dev.cathode.chat;

import static dev.cathode.internal.wait.Expectation.some;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a turn. A failure shows what the turn did, and its error.
 *
 * <p>A turn that is not over, ended in an error or timed out may have done nothing at all. So those
 * that say what it did <em>not</em> do hold for it only after that outcome has been asserted in the
 * chain.
 */
public final class TurnAssert extends AbstractAssert<TurnAssert, Turn> {
  private boolean outcomeAsserted;

  TurnAssert(Turn turn) {
    super(turn, TurnAssert.class);
  }

  /** The turn ended in this way, or was still running. */
  public TurnAssert hasOutcome(Outcome outcome) {
    outcomeAsserted = true;
    return check(
        actual.outcome() == outcome,
        "have the outcome " + Phrases.quote(outcome.words()),
        outcome,
        actual.outcome());
  }

  /** The agent finished, and the chat showed no error. */
  public TurnAssert isCompleted() {
    return hasOutcome(Outcome.COMPLETED);
  }

  /** The turn was stopped. */
  public TurnAssert isCancelled() {
    return hasOutcome(Outcome.CANCELLED);
  }

  /** The agent waits for a request to be approved or rejected. */
  public TurnAssert isAwaitingApproval() {
    return hasOutcome(Outcome.AWAITING_APPROVAL);
  }

  /** The turn ended in an error whose text contains this. */
  public TurnAssert hasErrorContaining(String text) {
    return hasOutcome(Outcome.ERROR).contains("an error", actual.error().orElse(""), text);
  }

  /** The answer is exactly this. */
  public TurnAssert hasAnswer(String answer) {
    return check(
        actual.answer().equals(answer), "answer " + Phrases.quote(answer), answer, actual.answer());
  }

  /** The answer contains each of these. */
  public TurnAssert hasAnswerContaining(String... texts) {
    return contains("an answer", actual.answer(), texts);
  }

  /** The pattern is found somewhere in the answer. */
  public TurnAssert hasAnswerMatching(Pattern pattern) {
    return check(
        pattern.matcher(actual.answer()).find(),
        "have an answer that matches /" + pattern + "/",
        pattern.pattern(),
        actual.answer());
  }

  /** The reasoning contains each of these. */
  public TurnAssert hasReasoningContaining(String... texts) {
    return contains("reasoning", actual.reasoning(), texts);
  }

  /** These calls were made, in this order, and no others. With no names: no tool was called. */
  public TurnAssert calledExactly(String... tools) {
    return tools(names().equals(List.of(tools)), "call exactly %s", tools).knowingAllCalls();
  }

  /** These calls were made in this order; others may come before, between and after. */
  public TurnAssert calledToolsInOrder(String... tools) {
    int found = 0;
    for (String name : names()) {
      if (found < tools.length && name.equals(tools[found])) {
        found++;
      }
    }
    return tools(found == some(tools).size(), "call %s in that order", tools);
  }

  /** These calls were made, among any others; a name given twice needs two calls. */
  public TurnAssert calledToolsInAnyOrder(String... tools) {
    List<String> left = new ArrayList<>(names());
    return tools(some(tools).stream().allMatch(left::remove), "call %s in any order", tools);
  }

  /** No tool but these was called. They need not all have been. */
  public TurnAssert calledOnly(String... tools) {
    return tools(List.of(tools).containsAll(names()), "call only %s", tools).knowingAllCalls();
  }

  /** None of these was called, in upper or lower case. */
  public TurnAssert neverCalled(String... tools) {
    List<String> called = names();
    boolean holds =
        some(tools).stream().noneMatch(tool -> called.stream().anyMatch(tool::equalsIgnoreCase));
    return tools(holds, "call none of %s", tools).knowingAllCalls();
  }

  /** The tool was called at least once. */
  public TurnAssert calledTool(String tool) {
    return tools(names().contains(tool), "call %s", tool);
  }

  /**
   * A call of the tool had at least these arguments. Nested maps match in part too, lists item by
   * item, numbers by value, and a {@link Pattern} where it is found in the text.
   */
  public TurnAssert calledTool(String tool, Map<String, ?> arguments) {
    calledTool(tool);
    List<Map<String, Object>> seen =
        actual.toolCalls().stream()
            .filter(call -> call.name().equals(tool))
            .map(ToolCall::arguments)
            .toList();
    return check(
        seen.stream().anyMatch(given -> PartialMatch.holds(arguments, given)),
        "call " + tool + " with " + Phrases.cut(arguments.toString(), 500),
        arguments,
        seen.size() == 1 ? seen.get(0) : seen);
  }

  /** No call is marked as failed, in the UI or in the model's traffic. */
  public TurnAssert hasNoFailedCalls() {
    List<ToolCall> failed =
        actual.toolCalls().stream().filter(c -> c.status() == ToolCall.Status.FAILED).toList();
    check(failed.isEmpty(), "have no failed call", List.of(), failed).knowingAllCalls();
    if (!actual.toolCalls().isEmpty() && actual.doubtAboutFailures().isPresent()) {
      throw new CathodeException(
          "Cannot tell whether a call failed: %s. Mend the profile, or check the calls' output.%n%s"
              .formatted(actual.doubtAboutFailures().get(), actual));
    }
    return this;
  }

  /** There were no more calls than this, failed ones included. */
  public TurnAssert madeAtMostCalls(int budget) {
    int calls = actual.toolCalls().size();
    return check(
            calls <= budget, "make at most " + budget + " tool calls, not " + calls, budget, calls)
        .knowingAllCalls();
  }

  /** The turn is over, and took no longer than this. */
  public TurnAssert tookAtMost(Duration budget) {
    boolean over = actual.outcome() != Outcome.RUNNING && actual.outcome() != Outcome.TIMED_OUT;
    return check(
            over && actual.duration().compareTo(budget) <= 0,
            "take at most " + Phrases.duration(budget),
            budget,
            actual.duration())
        .notCutShort();
  }

  /** The first reasoning, tool call or answer came no later than this. */
  public TurnAssert respondedWithin(Duration budget) {
    Optional<Duration> first = actual.timeToFirstOutput();
    return check(
        first.filter(time -> time.compareTo(budget) <= 0).isPresent(),
        "show output within %s (%s)"
            .formatted(
                Phrases.duration(budget),
                first.map(time -> "it took " + Phrases.duration(time)).orElse("it showed none")),
        budget,
        first);
  }

  /** A check that some call was not made must not pass only because it could not be seen. */
  private TurnAssert knowingAllCalls() {
    notCutShort();
    if (actual.doubtAboutCalls().isPresent()) {
      throw new CathodeException(
          "Cannot tell which tools were called: %s. Mend the profile, or run the agent through a ScriptedModel.%n%s"
              .formatted(actual.doubtAboutCalls().get(), actual));
    }
    return this;
  }

  private TurnAssert notCutShort() {
    Outcome outcome = actual.outcome();
    return check(
        outcomeAsserted || outcome == Outcome.COMPLETED || outcome == Outcome.CANCELLED,
        "run to its end (if it should not, begin with hasOutcome or hasErrorContaining)",
        Outcome.COMPLETED,
        outcome);
  }

  /** A check on names must not pass only because the names are unknown. */
  private List<String> names() {
    List<String> names = actual.toolNames();
    if (names.contains("")) {
      throw new CathodeException(
          "This chat does not show the names of its tools. Name them in the profile, or run the agent through a ScriptedModel.\n"
              + actual);
    }
    return names;
  }

  private TurnAssert contains(String part, String text, String... wanted) {
    for (String piece : some(wanted)) {
      check(text.contains(piece), "have " + part + " with " + Phrases.quote(piece), piece, text);
    }
    return this;
  }

  private TurnAssert tools(boolean holds, String expectation, String... tools) {
    List<String> wanted = List.of(tools);
    return check(holds, expectation.formatted(wanted), wanted, actual.toolNames());
  }

  private TurnAssert check(boolean holds, String expectation, Object expected, Object seen) {
    if (!holds) {
      throw failureWithActualExpected(
          seen,
          expected,
          "Expected the turn to %s, but it went like this:%n%s",
          expectation,
          actual);
    }
    return this;
  }
}
