package dev.cathode.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a real model's reply together from its fragments. */
final class HeardReply {
  private record Call(String id, String name, StringBuilder arguments) {}

  private final StringBuilder thinking = new StringBuilder();
  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, Call> calls = new LinkedHashMap<>();

  void thinking(String fragment) {
    thinking.append(fragment);
  }

  void text(String fragment) {
    text.append(fragment);
  }

  /** The id and the name count only in a call's first fragment. */
  void call(int index, String id, String name, String arguments) {
    calls
        .computeIfAbsent(index, i -> new Call(id, name, new StringBuilder()))
        .arguments()
        .append(arguments);
  }

  Reply.Content reply(boolean whole) {
    List<Part> parts = new ArrayList<>();
    if (!thinking.isEmpty()) {
      parts.add(new Part.Thinking(thinking.toString()));
    }
    if (!text.isEmpty()) {
      parts.add(new Part.Text(text.toString()));
    }
    for (Call call : calls.values()) {
      String arguments = call.arguments().isEmpty() ? "{}" : call.arguments().toString();
      parts.add(new ToolUse(call.id(), call.name(), arguments));
    }
    if (!whole) {
      parts.add(new Part.Cut());
    }
    return new Reply.Content(parts, false);
  }
}
