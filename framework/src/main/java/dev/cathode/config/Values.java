package dev.cathode.config;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values of settings as people type them. */
final class Values {
  private static final Pattern DURATION =
      Pattern.compile("(\\d{1,12}(?:\\.\\d+)?)\\s*(ms|s|m|min|h)?", Pattern.CASE_INSENSITIVE);

  private Values() {}

  static Duration duration(String text) {
    Matcher match = DURATION.matcher(text);
    if (!match.matches()) {
      throw new IllegalArgumentException("write a duration such as 30s, 2m or 30000 (ms)");
    }
    if (match.group(2) == null && text.contains(".")) {
      throw new IllegalArgumentException("a number with a point needs its unit, as in 1.5s");
    }
    long unitMillis =
        switch (Objects.requireNonNullElse(match.group(2), "ms").toLowerCase(Locale.ROOT)) {
          case "s" -> 1000;
          case "m", "min" -> 60_000;
          case "h" -> 3_600_000;
          default -> 1;
        };
    long millis =
        new BigDecimal(match.group(1)).multiply(BigDecimal.valueOf(unitMillis)).longValue();
    if (millis == 0) {
      throw new IllegalArgumentException("a timeout is at least 1 ms");
    }
    return Duration.ofMillis(millis);
  }

  static boolean flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default -> throw new IllegalArgumentException("write true or false");
    };
  }

  /** No shell expands the tilde in a properties file or after {@code -Dkey=}. */
  static Path path(String text) {
    if (text.matches("\".*\"|'.*'")) {
      throw new IllegalArgumentException("write the path without quotes");
    }
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "a path has no control character; in a properties file, write / for each backslash");
    }
    return text.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), text.substring(2))
        : Path.of(text);
  }

  static Function<String, String> oneOf(String... choices) {
    return text ->
        Stream.of(choices)
            .filter(text::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("write one of " + String.join(", ", choices)));
  }
}
