package dev.cathode.page;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.HandleAssert;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * Assertions that look again until they hold or the timeout passes. A negative one never holds
 * merely because its window or frame is gone, or not there yet.
 *
 * @param <S> the concrete assertion class
 * @param <A> what is asserted on
 */
public abstract class RetryingAssert<S extends RetryingAssert<S, A>, A extends Searchable>
    extends HandleAssert<S, A> {
  private Duration timeout;
  private Consumer<AssertionError> onFailure =
      failure -> {
        throw failure;
      };

  RetryingAssert(A actual, Class<S> self) {
    super(actual, self, "doesNotHaveText, doesNotHaveValue or doesNotHaveTitle");
    timeout = actual.timeout();
  }

  /** Another timeout for the assertions that follow. */
  public S withTimeout(Duration other) {
    timeout = other;
    return myself;
  }

  S collectingInto(Consumer<AssertionError> collector) {
    onFailure = collector;
    return myself;
  }

  /** Retries {@code check}, which throws {@link NotYet} while the assertion does not hold. */
  S eventually(String goal, @Nullable Object expected, Consumer<Scope> check) {
    Expectation expectation = new Expectation(actual.toString(), goal, expected);
    Place place = Place.of(actual);
    Supplier<Boolean> attempt =
        () -> {
          check.accept(place.resolve());
          return true;
        };
    return asStep(expectation, () -> place.driver().until(expectation, timeout, attempt));
  }

  /** Retries until what {@code camera} takes matches the baseline of this name. */
  S eventuallyLooksLike(
      String name, ScreenshotOptions options, Function<Scope, Screenshots.Shot> camera) {
    ScreenshotCheck check = new ScreenshotCheck(Place.of(actual), camera, name, options);
    Expectation expectation = new Expectation(actual.toString(), check.goal());
    return asStep(expectation, () -> check.run(expectation, timeout));
  }

  private S asStep(Expectation expectation, Runnable assertion) {
    try {
      Place.of(actual).driver().step("Expect " + expectation, assertion);
    } catch (AssertionFailedError failure) {
      onFailure.accept(Expectation.described(info, failure));
    }
    return myself;
  }

  /** Retries until the text that {@code reader} gives meets the condition. */
  S eventuallyHas(
      String property, TextCondition condition, Function<Scope, @Nullable String> reader) {
    return eventually(
        condition.goal(property),
        condition.expected(),
        scope -> {
          String seen = reader.apply(scope);
          if (!condition.holdsFor(seen)) {
            throw new NotYet(
                seen == null
                    ? "it had no " + property
                    : "its " + property + " was " + Phrases.quote(seen),
                seen,
                () -> "");
          }
        });
  }
}
