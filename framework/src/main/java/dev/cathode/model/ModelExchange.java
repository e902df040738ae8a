package dev.cathode.model;

import dev.cathode.timeline.Entry;
import java.time.Instant;
import java.util.List;

/** A request and the tool calls in its reply, as an entry of the timeline. */
public final class ModelExchange implements Entry {
  private final Instant time = Instant.now();
  private final ModelRequest request;
  private final boolean marksFailures;
  private volatile List<ToolUse> toolCalls = List.of();
  private volatile String thinking = "";

  ModelExchange(ModelRequest request, boolean marksFailures) {
    this.request = request;
    this.marksFailures = marksFailures;
  }

  @Override
  public Instant time() {
    return time;
  }

  public ModelRequest request() {
    return request;
  }

  /** The calls that have been sent to the agent so far. */
  public List<ToolUse> toolCalls() {
    return toolCalls;
  }

  void sent(List<ToolUse> calls) {
    toolCalls = List.copyOf(calls);
  }

  /** Whether its protocol has a mark for the result of a call that failed. */
  public boolean marksFailures() {
    return marksFailures;
  }

  /** The reasoning in the reply. */
  public String thinking() {
    return thinking;
  }

  void thought(String text) {
    thinking = text;
  }
}
