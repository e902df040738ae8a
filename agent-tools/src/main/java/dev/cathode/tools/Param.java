package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One argument of a tool. */
record Param(String name, Type type, String description, boolean isRequired, List<String> choices) {
  static final Param REF = text("ref", "An element's ref from a snapshot, such as e12.");
  static final Param SELECTOR =
      text(
          "selector",
          "In place of ref: CSS, XPath, button \"Save\", text=…, label=…, placeholder=… or testid=…; chain with >>. Searches all frames.");
  static final Param TIMEOUT = of("timeout_ms", Type.COUNT, "How long to wait, in milliseconds.");

  /** The JSON types that arguments have. */
  enum Type {
    TEXT("a string", Map.of("type", "string"), JsonNode::isTextual),
    FLAG("true or false", Map.of("type", "boolean"), JsonNode::isBoolean),
    COUNT(
        "a whole number from 0",
        Map.of("type", "integer", "minimum", 0),
        value ->
            value.canConvertToExactIntegral() && value.canConvertToInt() && value.asInt() >= 0),
    TEXTS(
        "an array of strings",
        Map.of("type", "array", "items", Map.of("type", "string")),
        value -> value.isArray() && value.valueStream().allMatch(JsonNode::isTextual)),
    VALUES("an array", Map.of("type", "array", "items", Map.of()), JsonNode::isArray),
    OBJECT("an object", Map.of("type", "object"), JsonNode::isObject);

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, Object> schema;

    @SuppressWarnings("ImmutableEnumChecker") // These hold no state.
    private final Predicate<JsonNode> fits;

    Type(String words, Map<String, Object> schema, Predicate<JsonNode> fits) {
      this.words = words;
      this.schema = schema;
      this.fits = fits;
    }
  }

  static Param of(String name, Type type, String description) {
    return new Param(name, type, description, false, List.of());
  }

  static Param text(String name, String description) {
    return of(name, Type.TEXT, description);
  }

  static Param flag(String name, String description) {
    return of(name, Type.FLAG, description);
  }

  static Param choice(String name, String description, String... choices) {
    return new Param(name, Type.TEXT, description, false, List.of(choices));
  }

  Param required() {
    return new Param(name, type, description, true, choices);
  }

  Map<String, Object> schema() {
    Map<String, Object> schema = new TreeMap<>(type.schema);
    schema.put("description", description);
    if (!choices.isEmpty()) {
      schema.put("enum", choices);
    }
    return schema;
  }

  /** Null counts as absent, since some models write it for each argument that they leave out. */
  void check(String tool, JsonNode value) {
    if (value.isMissingNode() || value.isNull()) {
      if (isRequired) {
        throw new IllegalArgumentException(
            "%s needs the argument %s: %s".formatted(tool, name, description));
      }
    } else if (!type.fits.test(value) || !(choices.isEmpty() || choices.contains(value.asText()))) {
      throw new IllegalArgumentException(
          "The argument %s of %s must be %s, but is %s."
              .formatted(
                  name,
                  tool,
                  choices.isEmpty() ? type.words : "one of " + String.join(", ", choices),
                  Phrases.cut(value.toString(), 100)));
    }
  }
}
