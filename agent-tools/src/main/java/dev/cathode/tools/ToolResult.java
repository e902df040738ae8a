package dev.cathode.tools;

import dev.cathode.internal.support.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a call gave.
 *
 * @param data a string, number, boolean, list, map or null; after a miss, the closest candidates
 * @param error why the call failed and what to do, or null
 * @param notes what else happened, such as a dialog, a new window or a restart of the app
 */
public record ToolResult(
    boolean ok, @Nullable Object data, @Nullable String error, List<String> notes) {
  /** As {@code {ok, data, error}}, with {@code notes} only if there are any. */
  public Map<String, @Nullable Object> toMap() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("ok", ok);
    map.put("data", data);
    map.put("error", error);
    if (!notes.isEmpty()) {
      map.put("notes", notes);
    }
    return map;
  }

  /** {@link #toMap} as JSON, to hand to a model. */
  public String toJson() {
    return Json.write(toMap());
  }
}
