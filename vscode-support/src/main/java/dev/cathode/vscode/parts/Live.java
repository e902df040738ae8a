package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.assertj.core.api.AssertionInfo;
import org.opentest4j.AssertionFailedError;

/** A value in the editor that is read anew each time. */
record Live<T>(Driver driver, String subject, Supplier<T> reader, Duration timeout) {
  Live(Driver driver, String subject, Supplier<T> reader) {
    this(driver, subject, reader, driver.actionTimeout());
  }

  Live<T> within(Duration other) {
    return new Live<>(driver, subject, reader, other);
  }

  T get() {
    return driver.step(
        "Read " + subject,
        () -> driver.until(new Expectation(subject, "to be there"), timeout, reader));
  }

  /** Reads until the value passes; {@code seen} words one that does not. */
  void expect(
      AssertionInfo info,
      String goal,
      Object expected,
      Predicate<T> passes,
      Function<T, String> seen) {
    Expectation expectation = new Expectation(subject, goal, expected);
    Supplier<T> check =
        () -> {
          T value = reader.get();
          if (!passes.test(value)) {
            throw new NotYet(seen.apply(value), value, () -> "");
          }
          return value;
        };
    try {
      driver.step("Expect " + expectation, () -> driver.until(expectation, timeout, check));
    } catch (AssertionFailedError failure) {
      throw Expectation.described(info, failure);
    }
  }
}
