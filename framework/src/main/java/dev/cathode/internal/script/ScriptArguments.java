package dev.cathode.internal.script;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The user's arguments in the form that {@code evaluator.js} reads. */
final class ScriptArguments {
  private ScriptArguments() {}

  /** The values, and the path to each NaN or infinity among them, which JSON sends as text. */
  static Map<String, ?> encode(@Nullable Object @Nullable [] arguments) {
    JsonNode values;
    try {
      // Java passes a lone null as the array itself.
      values = Json.MAPPER.valueToTree(arguments == null ? new Object[] {null} : arguments);
    } catch (IllegalArgumentException e) {
      throw new CathodeException("An argument cannot be sent as JSON: " + e.getMessage(), e);
    }
    List<List<String>> nonFinite = new ArrayList<>();
    findNonFinite(values, new ArrayDeque<>(), nonFinite);
    return World.json(Map.of("values", values, "nonFinite", nonFinite));
  }

  private static void findNonFinite(JsonNode node, Deque<String> path, List<List<String>> found) {
    if (node.isFloatingPointNumber() && !Double.isFinite(node.doubleValue())) {
      found.add(List.copyOf(path));
    }
    BiConsumer<String, JsonNode> visit =
        (key, child) -> {
          path.addLast(key);
          findNonFinite(child, path, found);
          path.removeLast();
        };
    node.forEachEntry(visit);
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      visit.accept(Integer.toString(i), node.get(i));
    }
  }
}
