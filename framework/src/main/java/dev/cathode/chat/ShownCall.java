package dev.cathode.chat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.cathode.internal.support.Json;
import dev.cathode.model.ToolResult;
import dev.cathode.model.ToolUse;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tool call as far as the UI shows it; what it does not is empty. */
record ShownCall(
    String id,
    String name,
    String label,
    String input,
    String output,
    ToolCall.Status status,
    Duration after) {

  /** Stands in for a call that the UI does not show at all. */
  static ShownCall hidden(Duration after) {
    return new ShownCall("", "", "", "", "", ToolCall.Status.RUNNING, after);
  }

  ToolCall alone() {
    return new ToolCall(name, label, input, parse(input), output, status, after);
  }

  ToolCall filledIn(ToolUse use, @Nullable ToolResult result) {
    ToolCall.Status known = status;
    if (result != null && result.failed()) {
      known = ToolCall.Status.FAILED;
    } else if (result != null && status == ToolCall.Status.RUNNING) {
      known = ToolCall.Status.SUCCEEDED;
    }
    return new ToolCall(
        name.isEmpty() ? use.name() : name,
        label,
        input.isEmpty() ? use.arguments() : input,
        parse(use.arguments()),
        output.isEmpty() && result != null ? result.text() : output,
        known,
        after);
  }

  private static Map<String, Object> parse(String json) {
    try {
      Map<String, Object> map = Json.MAPPER.readValue(json, new TypeReference<>() {});
      return map == null ? Map.of() : Collections.unmodifiableMap(map);
    } catch (JsonProcessingException notAnObject) {
      return Map.of();
    }
  }
}
