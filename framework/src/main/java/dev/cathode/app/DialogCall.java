package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A native dialog that the app asked for.
 *
 * @param options as the app gave them, such as {@code title}, {@code message} and {@code filters}
 */
public record DialogCall(Kind kind, Map<String, Object> options) {
  /** Which function of the {@code dialog} module was called. */
  public enum Kind {
    OPEN,
    SAVE,
    MESSAGE,
    ERROR
  }

  static DialogCall read(String kind, JsonNode arguments) {
    Map<String, Object> options = new LinkedHashMap<>();
    arguments
        .path(0)
        .forEachEntry(
            (name, value) ->
                Optional.ofNullable(Json.toPlain(value))
                    .ifPresent(plain -> options.put(name, plain)));
    return new DialogCall(Kind.valueOf(kind), Collections.unmodifiableMap(options));
  }

  /** The dialog's message; empty if it has none. */
  public String message() {
    return options.getOrDefault("message", "").toString();
  }
}
