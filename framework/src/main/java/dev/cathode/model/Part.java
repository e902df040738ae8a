package dev.cathode.model;

/** One piece of a reply, in the order in which it is sent. */
sealed interface Part permits Part.Thinking, Part.Text, Part.Pause, Part.Cut, ToolUse {
  record Thinking(String text) implements Part {}

  record Text(String text) implements Part {}

  record Pause(Gate gate) implements Part {}

  /** The connection drops here. */
  record Cut() implements Part {}
}
