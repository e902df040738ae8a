package dev.cathode.chat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells whether a tool's arguments hold at least what a test expects. */
final class PartialMatch {
  private PartialMatch() {}

  static boolean holds(@Nullable Object expected, @Nullable Object given) {
    if (expected instanceof Map<?, ?> wanted && given instanceof Map<?, ?> map) {
      return wanted.entrySet().stream()
          .allMatch(e -> map.containsKey(e.getKey()) && holds(e.getValue(), map.get(e.getKey())));
    }
    if (expected instanceof List<?> wanted && given instanceof List<?> list) {
      return wanted.size() == list.size()
          && IntStream.range(0, list.size()).allMatch(i -> holds(wanted.get(i), list.get(i)));
    }
    if (expected instanceof Number wanted && given instanceof Number number) {
      return new BigDecimal(wanted.toString()).compareTo(new BigDecimal(number.toString())) == 0;
    }
    if (expected instanceof Pattern pattern && given instanceof String text) {
      return pattern.matcher(text).find();
    }
    return Objects.equals(expected instanceof Path path ? path.toString() : expected, given);
  }
}
