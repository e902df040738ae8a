package dev.cathode.chat;

import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.AssertProvider;

/**
 * What an agent did in answer to one prompt, at one moment. AssertJ's {@code assertThat} takes it.
 *
 * @param error what the chat showed as an error, or why the capture ended
 * @param approvalRequest the text of the approval that the agent waits for
 * @param doubtAboutCalls why calls may be missing from {@code toolCalls}, if there is a sign of it
 * @param doubtAboutFailures why a call that failed would not be marked so, if that is known
 * @param timeToFirstOutput from sending until the first reasoning, tool call or answer
 * @param duration from sending until the end, or until this moment
 */
public record Turn(
    String prompt,
    Outcome outcome,
    String reasoning,
    List<ToolCall> toolCalls,
    String answer,
    Optional<String> error,
    Optional<String> approvalRequest,
    Optional<String> doubtAboutCalls,
    Optional<String> doubtAboutFailures,
    List<StatusChange> statusChanges,
    Optional<Duration> timeToFirstOutput,
    Duration duration)
    implements AssertProvider<TurnAssert> {

  private static final int CALLS_SHOWN = 30;

  public Turn {
    toolCalls = List.copyOf(toolCalls);
    statusChanges = List.copyOf(statusChanges);
  }

  /** The names of the tools that were called, in order. */
  public List<String> toolNames() {
    return toolCalls.stream().map(ToolCall::name).toList();
  }

  /**
   * The first call of a tool.
   *
   * @throws AssertionError if there is none
   */
  public ToolCall toolCall(String name) {
    assertThat().calledTool(name);
    return toolCalls.get(toolNames().indexOf(name));
  }

  @Override
  public TurnAssert assertThat() {
    return new TurnAssert(this);
  }

  /** A short transcript, as failures show it. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Turn %s: %s after %s"
            .formatted(Phrases.quote(prompt), outcome.words(), Phrases.duration(duration)));
    if (!reasoning.isEmpty()) {
      lines.add("reasoning: " + Phrases.quote(reasoning));
    }
    for (int i = 0; i < Math.min(toolCalls.size(), CALLS_SHOWN); i++) {
      ToolCall call = toolCalls.get(i);
      boolean failed = call.status() == ToolCall.Status.FAILED;
      lines.add((i + 1) + ". " + call + (failed ? " with " + Phrases.quote(call.output()) : ""));
    }
    if (toolCalls.size() > CALLS_SHOWN) {
      lines.add("and " + (toolCalls.size() - CALLS_SHOWN) + " more calls");
    }
    lines.add("answer: " + Phrases.quote(answer));
    approvalRequest.ifPresent(text -> lines.add("asks approval for: " + Phrases.quote(text)));
    error.ifPresent(text -> lines.add("error: " + Phrases.cut(text, 1000)));
    return String.join("\n  ", lines);
  }
}
