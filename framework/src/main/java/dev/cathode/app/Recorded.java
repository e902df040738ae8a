package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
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
    Driver driver = inspector.driver();
    return driver.step(
        "Wait for " + what,
        () ->
            driver.until(
                new Expectation(what, "to come"),
                () -> {
                  List<T> calls = all();
                  return calls.stream()
                      .filter(fits)
                      .findFirst()
                      .orElseThrow(() -> NotYet.among("calls", calls, Object::toString));
                }));
  }
}
