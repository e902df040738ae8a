package dev.cathode.model;

import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/** What a request is answered with. */
sealed interface Reply {
  /** An HTTP error. */
  record Failure(int status, String message) implements Reply {
    @Override
    public String toString() {
      return "HTTP " + status + " " + Phrases.quote(message);
    }
  }

  /** No script or recording fits the request. */
  record Unmatched(String why) implements Reply {}

  /** A message of the model. */
  record Content(List<Part> parts, boolean splitsCharacters) implements Reply {
    <T extends Part> List<T> all(Class<T> kind) {
      return parts.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    String thinking() {
      return all(Part.Thinking.class).stream()
          .map(Part.Thinking::text)
          .collect(Collectors.joining());
    }

    String text() {
      return all(Part.Text.class).stream().map(Part.Text::text).collect(Collectors.joining());
    }

    List<ToolUse> calls() {
      return all(ToolUse.class);
    }

    /** A rough count, since agents show and budget it. */
    int tokens() {
      return 1 + (thinking().length() + text().length()) / 4;
    }

    @Override
    public String toString() {
      String names = calls().stream().map(ToolUse::name).collect(Collectors.joining(", "));
      return names.isEmpty() ? "says " + Phrases.quote(text()) : "calls " + Phrases.cut(names, 200);
    }
  }
}
