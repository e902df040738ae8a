package dev.cathode.page;

import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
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

  /** For a list that is separated by spaces, such as the classes. */
  static TextCondition listing(String words) {
    List<String> wanted = List.of(normalize(words).split(" ", -1));
    return new TextCondition(
        Phrases.quote(words),
        words,
        text -> List.of(normalize(text).split(" ", -1)).containsAll(wanted),
        false);
  }

  static TextCondition present() {
    return new TextCondition("", "any value", text -> true, false);
  }

  /** As {@code text.js} does to the page's text. */
  static String normalize(String text) {
    return SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ").strip();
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
