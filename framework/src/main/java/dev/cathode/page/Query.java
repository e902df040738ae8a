package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.PageNotYet;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * A selector in a place: the page-side calls and the retries that all of a locator's uses share.
 */
record Query(Place place, Selector selector, Duration timeout) {
  /** The name of the window that needs no mention in a message. */
  static final String ONLY_WINDOW = "the window";

  Driver driver() {
    return place.driver();
  }

  /** Retries an attempt on the live document until it gives a result. */
  <T extends @Nullable Object> T until(String goal, Function<Scope, T> attempt) {
    return until(new Expectation(toString(), goal), attempt);
  }

  <T extends @Nullable Object> T until(Expectation expectation, Function<Scope, T> attempt) {
    return driver().until(expectation, timeout, () -> attempt.apply(place.resolve()));
  }

  /** Calls a page-side function with the selector as its first argument. */
  JsonNode call(Scope scope, String function, @Nullable Object... more) {
    @Nullable Object[] arguments = new Object[more.length + 1];
    arguments[0] = selector.steps();
    System.arraycopy(more, 0, arguments, 1, more.length);
    try {
      return scope.isolated().call(PageScripts.locators(), function, arguments);
    } catch (PageNotYet notYet) {
      if (notYet.is("ambiguous")) {
        throw new AssertionFailedError(
            "Expected "
                + this
                + " to match one element, but "
                + notYet.seen()
                + "\nNarrow it with filter(…), or choose one with first() or nth(…).",
            "one element",
            notYet.seen());
      }
      throw notYet.is("covered") ? notYet : explained(scope, notYet.seen());
    }
  }

  /** {@code visible}, {@code hidden} or {@code missing}. A hidden frame hides all that is in it. */
  String visibility(Scope scope) {
    String own = call(scope, "visibility").asText();
    for (Scope.Host host = scope.host();
        host != null && own.equals("visible");
        host = host.parent().host()) {
      if (!host.parent()
          .isolated()
          .call(PageScripts.locators(), "isFrameVisible", host.token())
          .asBoolean()) {
        return "hidden";
      }
    }
    return own;
  }

  /** What was seen, and for the failure, what else is there that the user may have meant. */
  NotYet explained(Scope scope, String seen) {
    return new NotYet(seen, seen, () -> similarElements(scope));
  }

  String similarElements(Scope scope) {
    JsonNode found = scope.isolated().call(PageScripts.locators(), "similar", selector.steps());
    List<String> lines = new ArrayList<>();
    int failedStep = found.path("failedStep").asInt();
    if (failedStep >= 0 && !selector.upTo(failedStep).equals(selector.toString())) {
      lines.add("Nothing matched as early as " + selector.upTo(failedStep) + ".");
    }
    if (found.has("note")) {
      lines.add(found.path("note").asText());
    }
    if (!found.path("similar").isEmpty()) {
      lines.add("Similar elements: " + String.join(", ", Json.texts(found.path("similar"))));
    }
    return String.join("\n", lines);
  }

  @Override
  public String toString() {
    return place.name().equals(ONLY_WINDOW)
        ? selector.toString()
        : selector + " in " + place.name();
  }
}
