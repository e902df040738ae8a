package dev.cathode.chat;

import java.util.Locale;

/** How a turn ended, or that it has not. */
public enum Outcome {
  /** The agent finished. The answer may be empty. */
  COMPLETED,
  /** The chat showed an error, or the app went away. */
  ERROR,
  /** The turn was stopped. */
  CANCELLED,
  /** The agent waits for a tool call to be approved or rejected. */
  AWAITING_APPROVAL,
  /** The agent was still busy when the time was up. */
  TIMED_OUT,
  /** The agent was still busy when the turn was looked at. */
  RUNNING;

  /** Such as {@code awaiting approval}. */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
