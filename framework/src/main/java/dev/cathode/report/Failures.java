package dev.cathode.report;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.opentest4j.AssertionFailedError;

/** Describes what a test threw. */
final class Failures {
  /** The line that points to the report has no place inside it. */
  private static final Pattern POINTER = Pattern.compile("\\RReport: file:\\S+");

  private static final Pattern MACHINERY =
      Pattern.compile(
          "\\s+at (java\\.base/|org\\.junit\\.|org\\.apache\\.maven\\.|org\\.gradle\\.).*");
  private static final int LONGEST = 100_000;

  private Failures() {}

  static Failure describe(Throwable thrown, Duration after, CleanText clean, Sources sources) {
    String expected = null;
    String actual = null;
    if (thrown instanceof AssertionFailedError unmet
        && unmet.isExpectedDefined()
        && unmet.isActualDefined()) {
      expected = shown(unmet.getExpected().getStringRepresentation(), clean);
      actual = shown(unmet.getActual().getStringRepresentation(), clean);
    }
    // Secrets go first: one with other line ends would not be recognised afterwards.
    String stack =
        clean
            .of(ExceptionUtils.getStackTrace(thrown))
            .lines()
            .filter(line -> !MACHINERY.matcher(line).matches())
            .collect(Collectors.joining("\n"));
    return new Failure(
        after.toMillis(),
        Category.of(thrown),
        thrown.getClass().getName(),
        messageOf(thrown, clean),
        expected,
        actual,
        sources.of(thrown),
        shown(stack, clean));
  }

  /** The message of any other exception says little without its class. */
  static String messageOf(Throwable thrown, CleanText clean) {
    String message = shown(Objects.toString(thrown.getMessage(), ""), clean).strip();
    String type = thrown.getClass().getSimpleName();
    if (message.isEmpty()) {
      return type;
    }
    return thrown instanceof AssertionError || thrown instanceof CathodeException
        ? message
        : type + ": " + message;
  }

  private static String shown(String text, CleanText clean) {
    return Phrases.cut(clean.of(POINTER.matcher(text).replaceAll("")), LONGEST);
  }
}
