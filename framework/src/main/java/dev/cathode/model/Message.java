package dev.cathode.model;

import java.util.List;

/** One message of a conversation, the same for both protocols. */
public record Message(Role role, String text, List<ToolUse> toolCalls, List<ToolResult> results) {
  /** Who a message is from. A message that carries tool results is always {@code TOOL}. */
  public enum Role {
    SYSTEM,
    USER,
    ASSISTANT,
    TOOL
  }

  public Message {
    toolCalls = List.copyOf(toolCalls);
    results = List.copyOf(results);
  }
}
