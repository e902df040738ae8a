package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** One kind of call that the main process has recorded; see {@code calls.js}. */
record Recorded<T>(Inspector inspector, String kind, BiFunction<String, JsonNode, T> reader) {
  List<T> all() {
    return inspector
        .call("recorded", kind)
        .valueStream()
        .map(
            call ->
                reader.apply(call.path("name").asText(), Json.parse(call.path("args").asText())))
        .toList();
  }

  T await(String what, Predicate<T> fits) {
    return inspector.driver().awaitFirst(what, "calls", this::all, fits, Object::toString);
  }
}
