package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.UserScript;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.Expectation;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A document: that of a window, an iframe or a webview. It is a description that is resolved at
 * each use, so it outlives reloads and navigations.
 *
 * <p>A script is an expression, a function that is called with the arguments, or statements. It
 * runs in the page's own world. Arguments and results travel as JSON does: a result is a {@code
 * String}, {@code Integer}, {@code Long}, {@code Double}, {@code Boolean}, {@code List}, {@code
 * Map} or null. A promise is waited for.
 */
public class Frame extends Searchable {
  /** For Cathode's own modules, which describe further kinds of frame. */
  public Frame(Place place) {
    super(place, Selector.DOCUMENT);
  }

  /** Runs a script once and gives its value. */
  public @Nullable Object evaluate(String js, @Nullable Object... args) {
    return Json.toPlain(run(js, args));
  }

  /** Runs a script once and binds its value to a class, such as a record. */
  public <T> @Nullable T evaluate(Class<T> type, String js, @Nullable Object... args) {
    return UserScript.bind(run(js, args), type);
  }

  /** Runs a script until its value is truthy, and gives that value. Throwing counts as falsy. */
  public @Nullable Object waitFor(String js, @Nullable Object... args) {
    return waitFor(timeout(), js, args);
  }

  /** As {@link #waitFor(String, Object...)}, with a timeout of its own. */
  public @Nullable Object waitFor(Duration timeout, String js, @Nullable Object... args) {
    UserScript script = script(js, args);
    Expectation truthy = new Expectation(script + " in " + this, "to be truthy");
    Place place = Place.of(this);
    return Json.toPlain(
        driver()
            .step(
                "Wait for " + script,
                () -> script.awaitTruthy(place::mainWorld, driver().waiter(), truthy, timeout)));
  }

  private JsonNode run(String js, @Nullable Object[] args) {
    return driver().evaluate(script(js, args), Place.of(this)::mainWorld, toString());
  }

  private static UserScript script(String js, @Nullable Object @Nullable [] args) {
    for (int i = 0; args != null && i < args.length; i++) {
      if (args[i] instanceof Searchable handle) {
        throw new CathodeException(
            handle
                + " cannot be an argument: only JSON travels. Pass a CSS selector, and look it up in the script.");
      }
    }
    return new UserScript(UserScript.IN_PAGE, js, args);
  }

  @Override
  Duration timeout() {
    return driver().actionTimeout();
  }

  @Override
  public String toString() {
    return Place.of(this).name();
  }
}
