package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Newest;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** One kind of call that the main process has recorded; see {@code calls.js}. */
record Recorded<T>(Inspector inspector, String kind, BiFunction<String, JsonNode, T> reader) {
  List<T> all() {
    return all(kind + " calls", "app.reset()");
  }

  List<T> all(String plural, String clearing) {
    JsonNode record = inspector.call("recorded", kind);
    Newest.requireWhole(
        record.path("dropped").asLong(), record.path("calls").size(), plural, clearing);
    return read(record);
  }

  void clear() {
    inspector.call("forgetRecorded", kind);
  }

  private List<T> read(JsonNode record) {
    return record
        .path("calls")
        .valueStream()
        .map(
            call ->
                reader.apply(call.path("name").asText(), Json.parse(call.path("args").asText())))
        .toList();
  }

  T await(String what, Predicate<T> fits) {
    return inspector
        .driver()
        .awaitFirst(
            what, "calls", () -> read(inspector.call("recorded", kind)), fits, Object::toString);
  }
}
