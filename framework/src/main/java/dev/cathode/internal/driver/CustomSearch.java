package dev.cathode.internal.driver;

import dev.cathode.internal.script.Script;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A locator step that one of Cathode's modules implements in a script of its own.
 *
 * @param script calls {@code defineSearch} of {@code query.js} when it is loaded
 * @param kind the name given to {@code defineSearch}
 * @param argument reaches the search as JSON
 * @param description how messages spell the step, such as {@code item("Fruit")}
 */
public record CustomSearch(Script script, String kind, Object argument, String description) {
  /** The locator for what this finds in a frame or in a locator's matches. */
  public Placed in(Placed outer) {
    return prepared(outer, scope -> scope.isolated().install(script))
        .then(description, Map.of("kind", kind, "value", argument));
  }

  /** The same locator, with something done in its document before each look. */
  public static Placed prepared(Placed locator, Consumer<Scope> preparation) {
    Place place = Place.of(locator);
    Supplier<Scope> resolver =
        () -> {
          Scope scope = place.resolve();
          preparation.accept(scope);
          return scope;
        };
    return locator.movedTo(new Place(place.driver(), place.name(), resolver));
  }

  /** A locator that was made from {@code outer}, with what it adds spelt as one call. */
  public static Placed spelled(Placed outer, Placed inner, String call) {
    return inner.respelled(outer.steps().size(), call);
  }

  /** A locator's steps, for a script to hand to {@code query.js}. */
  public static List<Map<String, ?>> stepsOf(Placed locator) {
    return locator.steps();
  }
}
