package dev.cathode.model;

import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A request that an agent sent. Its headers are not kept, since they hold credentials.
 *
 * @param tools the names of the tools that it offers
 * @param body the JSON as it arrived
 */
public record ModelRequest(
    String model, boolean streaming, List<Message> messages, List<String> tools, String body) {

  public ModelRequest {
    messages = List.copyOf(messages);
    tools = List.copyOf(tools);
  }

  /** The newest user message, or nothing. */
  public String prompt() {
    int index = lastPrompt(text -> true);
    return index < 0 ? "" : messages.get(index).text();
  }

  /** The system messages, joined by line breaks. */
  public String system() {
    return messages.stream()
        .filter(message -> message.role() == Message.Role.SYSTEM)
        .map(Message::text)
        .collect(Collectors.joining("\n"));
  }

  /** Every tool result in the conversation, oldest first. */
  public List<ToolResult> toolResults() {
    return messages.stream().flatMap(message -> message.results().stream()).toList();
  }

  /** The index of the newest user message that passes the test, or -1. */
  public int lastPrompt(Predicate<String> test) {
    for (int i = messages.size() - 1; i >= 0; i--) {
      if (messages.get(i).role() == Message.Role.USER && test.test(messages.get(i).text())) {
        return i;
      }
    }
    return -1;
  }

  /** How often the model has replied since the message at {@code index}. */
  int repliesAfter(int index) {
    return (int)
        messages.stream().skip(index + 1L).filter(m -> m.role() == Message.Role.ASSISTANT).count();
  }

  /** The tool results that the model has not yet replied to. */
  public List<ToolResult> newResults() {
    int start = messages.size();
    while (start > 0 && messages.get(start - 1).role() != Message.Role.ASSISTANT) {
      start--;
    }
    return messages.stream().skip(start).flatMap(message -> message.results().stream()).toList();
  }

  /**
   * Agents put context before the user's words, so the end of a long prompt says the most. It
   * starts with a whole word, since the end of a secret could not be recognised and hidden.
   */
  private static String ends(String prompt) {
    return prompt.length() <= 180
        ? prompt
        : Phrases.cut(prompt, 60)
            + prompt
                .substring(prompt.offsetByCodePoints(prompt.length(), -60))
                .replaceFirst("^\\p{Graph}+", "");
  }

  @Override
  public String toString() {
    return "request with prompt %s (%d messages, %d tools offered)"
        .formatted(Phrases.quote(ends(prompt())), messages.size(), tools.size());
  }
}
