package dev.cathode.model;

import dev.cathode.timeline.Entry;
import java.time.Instant;
import java.util.List;

/** A request and the tool calls in its reply, as an entry of the timeline. */
public final class ModelExchange implements Entry {
  private final Instant time = Instant.now();
  private final ModelRequest request;
  private volatile List<ToolUse> toolCalls = List.of();

  ModelExchange(ModelRequest request) {
    this.request = request;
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
}
