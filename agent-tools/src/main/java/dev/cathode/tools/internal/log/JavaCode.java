package dev.cathode.tools.internal.log;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Values as Java source spells them. */
public final class JavaCode {
  /** A string in code, in which escapes may stand. */
  public static final Pattern LITERAL = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");

  private static final int MOST_IN_MAP_OF = 10;

  private JavaCode() {}

  /** A JSON string is a Java literal too: it spells line breaks and quotes with short escapes. */
  public static String literal(String text) {
    return Json.write(text);
  }

  /** The words as the name of an environment variable. */
  public static String variable(String words) {
    return words.toUpperCase(Locale.ROOT).replaceAll("[^A-Z\\d]+", " ").strip().replace(' ', '_');
  }

  public static String arguments(List<String> texts) {
    return texts.stream().map(JavaCode::literal).collect(Collectors.joining(", "));
  }

  /** A script or command, followed by its arguments. */
  public static String textAndArguments(String text, @Nullable Object[] arguments) {
    StringBuilder code = new StringBuilder(literal(text));
    Json.MAPPER
        .<JsonNode>valueToTree(arguments)
        .forEach(argument -> code.append(", ").append(value(argument)));
    return code.toString();
  }

  public static String value(JsonNode json) {
    if (json.isNull()) {
      return "(Object) null";
    }
    if (json.isValueNode()) {
      return json
          + (json.isIntegralNumber() && !json.canConvertToInt()
              ? (json.canConvertToLong() ? "L" : "d")
              : "");
    }
    boolean holdsNull = json.valueStream().anyMatch(JsonNode::isNull);
    if (json.isArray()) {
      return json.valueStream()
          .map(JavaCode::value)
          .collect(Collectors.joining(", ", holdsNull ? "Arrays.asList(" : "List.of(", ")"));
    }
    if (holdsNull || json.size() > MOST_IN_MAP_OF) {
      return "new ObjectMapper().readerForMapOf(Object.class).<Map<String, Object>>readValue("
          + literal(json.toString())
          + ")";
    }
    return json.propertyStream()
        .map(entry -> literal(entry.getKey()) + ", " + value(entry.getValue()))
        .collect(Collectors.joining(", ", "Map.of(", ")"));
  }
}
