package dev.cathode.tools;

import dev.cathode.internal.support.Phrases;
import dev.cathode.page.ElementRefs.Link;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Ranks the elements of a snapshot by how much they read like what was sought. */
final class Candidates {
  private static final int COMPARED = 120;

  private Candidates() {}

  static String wordsOf(List<Link> links) {
    return links.stream()
        .filter(link -> !link.by().equals("nth") && !link.by().equals("frame"))
        .reduce((first, last) -> last)
        .map(link -> link.value() + " " + link.name())
        .orElse("");
  }

  static List<String> closest(String sought, Map<Long, String> labels, int most) {
    Map<String, Double> likeness = new LinkedHashMap<>();
    labels.forEach(
        (number, label) -> {
          String name = label.substring(label.indexOf(' ') + 1);
          likeness.put(
              label + " [ref=e" + number + "]",
              Math.max(likeness(sought, label), likeness(sought, name)));
        });
    return likeness.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static double likeness(String one, String other) {
    String left = letters(one);
    String right = letters(other);
    return 2.0
        * new LongestCommonSubsequence().apply(left, right)
        / Math.max(1, left.length() + right.length());
  }

  private static String letters(String text) {
    return Phrases.cut(text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""), COMPARED);
  }
}
