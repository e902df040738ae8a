package dev.cathode.internal.support;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Values as messages and step titles spell them. */
public final class Phrases {
  private static final int QUOTE_LIMIT = 200;

  private Phrases() {}

  /** Such as {@code 250 ms} or {@code 1.5 s}. */
  public static String duration(Duration duration) {
    long millis = duration.toMillis();
    if (millis < 1000) {
      return millis + " ms";
    }
    BigDecimal seconds = BigDecimal.valueOf(millis, 3).setScale(1, RoundingMode.HALF_UP);
    return seconds.stripTrailingZeros().toPlainString() + " s";
  }

  /** The text on one line in double quotes, cut if it is long. */
  public static String quote(String text) {
    String escaped = cut(text, QUOTE_LIMIT).replace("\"", "\\\"");
    return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r") + '"';
  }

  /** At most {@code limit} characters of the text, with an ellipsis where it was cut. */
  public static String cut(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit;
    return text.substring(0, end) + "…";
  }

  /** The candidates, with those that are spelt most like {@code wanted} first. */
  public static List<String> byLikeness(String wanted, Collection<String> candidates) {
    Map<String, Integer> distances = new LinkedHashMap<>();
    candidates.forEach(candidate -> distances.put(candidate, distance(wanted, candidate)));
    return distances.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** How many edits part two spellings, whatever their case. */
  public static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
  }
}
