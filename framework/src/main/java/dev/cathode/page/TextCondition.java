package dev.cathode.page;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a text must be like. The text is null where, as for an attribute, there is none.
 *
 * @param wording how the goal goes on after "to have text", such as {@code containing "milk"}
 */
record TextCondition(String wording, String expected, Predicate<String> test, boolean negated) {
  private static final Pattern INVISIBLE = Pattern.compile("[\\u200b\\u00ad]");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\ufeff]+");

  static TextCondition equalTo(String expected) {
    return new TextCondition(Phrases.quote(expected), expected, expected::equals, false);
  }

  static TextCondition containing(String part) {
    return new TextCondition(
        "containing " + Phrases.quote(part), part, text -> text.contains(part), false);
  }

  static TextCondition matching(Pattern pattern) {
    return new TextCondition(
        "matching /" + pattern + "/", pattern.pattern(), pattern.asPredicate(), false);
  }

  /** A list of classes has all of these. */
  static TextCondition listingAll(String names) {
    List<String> wanted = classesIn(names);
    return new TextCondition(
        Phrases.quote(names), names, text -> words(text).containsAll(wanted), false);
  }

  /** A list of classes has none of these. */
  static TextCondition listingNone(String names) {
    List<String> unwanted = classesIn(names);
    return new TextCondition(
            Phrases.quote(names),
            names,
            text -> !Collections.disjoint(words(text), unwanted),
            false)
        .not();
  }

  private static List<String> classesIn(String names) {
    if (names.isBlank() || names.startsWith(".")) {
      throw new CathodeException(
          Phrases.quote(names)
              + " is not a class name. Write it as in the class attribute, with no dot.");
    }
    return words(names);
  }

  private static List<String> words(String text) {
    return List.of(normalize(text).split(" ", -1));
  }

  static TextCondition present() {
    return new TextCondition("", "any value", text -> true, false);
  }

  /** As {@code text.js} does to the page's text. */
  static String normalize(String text) {
    String spaced = SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
    // Java's own strip and trim also take control characters that JavaScript keeps.
    return StringUtils.strip(spaced, " ");
  }

  TextCondition not() {
    return new TextCondition(wording, "not " + expected, test, true);
  }

  boolean holdsFor(@Nullable String text) {
    return (text != null && test.test(text)) != negated;
  }

  String goal(String property) {
    return ((negated ? "not to have " : "to have ") + property + " " + wording).stripTrailing();
  }
}
