package dev.cathode.console;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The arguments of a console call as the console would print them, from the event alone. */
final class ConsoleText {
  private static final Pattern SPECIFIER = Pattern.compile("%[sdifoOc%]");

  private ConsoleText() {}

  static String of(JsonNode arguments) {
    Deque<String> rest =
        arguments
            .valueStream()
            .map(ConsoleText::show)
            .collect(Collectors.toCollection(ArrayDeque::new));
    if (rest.size() > 1 && arguments.get(0).path("type").asText().equals("string")) {
      String format = rest.removeFirst();
      rest.addFirst(
          SPECIFIER
              .matcher(format)
              .replaceAll(found -> Matcher.quoteReplacement(substitute(found.group(), rest))));
    }
    return String.join(" ", rest);
  }

  private static String substitute(String specifier, Deque<String> rest) {
    if (specifier.equals("%%")) {
      return "%";
    }
    String value = rest.isEmpty() ? specifier : rest.removeFirst();
    return specifier.equals("%c") ? "" : value;
  }

  private static String show(JsonNode value) {
    JsonNode preview = value.path("preview");
    String subtype = value.path("subtype").asText();
    boolean array = subtype.equals("array");
    if (preview.isMissingNode() || !(array || subtype.isEmpty())) {
      return value.has("value")
          ? value.get("value").asText()
          : value.path("description").asText("undefined");
    }
    String members =
        preview
            .path("properties")
            .valueStream()
            .map(
                member ->
                    (array ? "" : member.path("name").asText() + ": ")
                        + member.path("value").asText())
            .collect(
                Collectors.joining(", ", "", preview.path("overflow").asBoolean() ? ", …" : ""));
    return array ? "[" + members + "]" : "{" + members + "}";
  }
}
