package dev.cathode.internal.wait;

import dev.cathode.internal.support.Deadline;
import java.util.List;
import java.util.Objects;
import org.assertj.core.api.AssertionInfo;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * What a wait is for, as its failure will say it.
 *
 * @param subject such as {@code getByRole("button", "Send")}
 * @param goal such as {@code to be clickable}
 * @param expected the value that an IDE shows beside the actual one
 */
public record Expectation(String subject, String goal, @Nullable Object expected) {
  public Expectation(String subject, String goal) {
    this(subject, goal, goal);
  }

  /** The values that an assertion was given, of which there must be one. */
  public static List<String> some(String... values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("Give at least one value: with none, nothing is checked");
    }
    return List.of(values);
  }

  /** The failure when the time is up. */
  AssertionFailedError unmet(Deadline deadline, NotYet last, String findings) {
    String seen = last.sentence();
    String details = last.details();
    return new AssertionFailedError(
        "Expected "
            + this
            + ", but after "
            + deadline
            + " "
            + seen
            + findings
            + (details.isEmpty() ? "" : "\n" + details),
        expected,
        last.actual());
  }

  /** Honours AssertJ's {@code as} and {@code withFailMessage}. */
  public static AssertionFailedError described(AssertionInfo info, AssertionFailedError failure) {
    String text = info.description() == null ? "" : info.description().value();
    String label = text.isEmpty() ? "" : "[" + text + "] ";
    String message =
        label + Objects.requireNonNullElse(info.overridingErrorMessage(), failure.getMessage());
    return message.equals(failure.getMessage()) || !failure.isExpectedDefined()
        ? failure
        : new AssertionFailedError(
            message,
            failure.getExpected().getEphemeralValue(),
            failure.getActual().getEphemeralValue());
  }

  @Override
  public String toString() {
    return subject + " " + goal;
  }
}
