package dev.cathode.chat;

import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/**
 * One use of a tool in a turn. What the UI hides is filled in from the scripted model's traffic,
 * and is otherwise empty.
 *
 * @param label the words that the UI has for the call, where they are not its name
 * @param input as the UI shows it, else the arguments as JSON
 * @param arguments as the model sent them, else the input if that is a JSON object
 * @param startedAfter the time from sending the prompt until the call was first seen
 */
public record ToolCall(
    String name,
    String label,
    String input,
    Map<String, Object> arguments,
    String output,
    Status status,
    Duration startedAfter) {

  /** How far a call has come. */
  public enum Status {
    RUNNING,
    SUCCEEDED,
    FAILED
  }

  @Override
  public String toString() {
    String what = name.isEmpty() ? label : name + " " + Phrases.cut(input, 160);
    return what.replaceAll("\\s+", " ").strip() + ": " + status.name().toLowerCase(Locale.ROOT);
  }
}
