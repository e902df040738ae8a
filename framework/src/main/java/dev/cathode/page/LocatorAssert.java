package dev.cathode.page;

import static dev.cathode.page.TextCondition.containing;
import static dev.cathode.page.TextCondition.equalTo;
import static dev.cathode.page.TextCondition.matching;
import static dev.cathode.page.TextCondition.normalize;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Retrying assertions on a locator. In texts, a run of white space counts as one space and the ends
 * are trimmed; a pattern need only be found in the text.
 *
 * <p>All but {@link #isHidden} and those on a count or a list need exactly one element, in their
 * negative forms too.
 */
public final class LocatorAssert extends RetryingAssert<LocatorAssert, Locator> {
  private final Query query;

  LocatorAssert(Locator actual) {
    super(actual, LocatorAssert.class);
    query = actual.query();
  }

  public LocatorAssert hasText(String text) {
    return text(equalTo(normalize(text)));
  }

  public LocatorAssert hasText(Pattern pattern) {
    return text(matching(pattern));
  }

  public LocatorAssert doesNotHaveText(String text) {
    return text(equalTo(normalize(text)).not());
  }

  public LocatorAssert doesNotHaveText(Pattern pattern) {
    return text(matching(pattern).not());
  }

  public LocatorAssert containsText(String part) {
    return text(containing(normalize(part)));
  }

  public LocatorAssert doesNotContainText(String part) {
    return text(containing(normalize(part)).not());
  }

  /** The matches have exactly these texts, in this order. */
  public LocatorAssert hasTexts(String... texts) {
    List<String> wanted = Stream.of(texts).map(TextCondition::normalize).toList();
    return eventually(
        "to have the texts " + quoteAll(wanted),
        wanted,
        scope -> {
          List<String> seen = Json.texts(query.call(scope, "readAll", "text"));
          if (!seen.equals(wanted)) {
            throw new NotYet(
                "they were " + quoteAll(seen),
                seen,
                () -> seen.isEmpty() ? query.similarElements(scope) : "");
          }
        });
  }

  public LocatorAssert hasValue(String value) {
    return value(equalTo(value));
  }

  public LocatorAssert hasValue(Pattern pattern) {
    return value(matching(pattern));
  }

  public LocatorAssert doesNotHaveValue(String value) {
    return value(equalTo(value).not());
  }

  public LocatorAssert doesNotHaveValue(Pattern pattern) {
    return value(matching(pattern).not());
  }

  public LocatorAssert hasCount(int count) {
    return count(count, true);
  }

  public LocatorAssert doesNotHaveCount(int count) {
    return count(count, false);
  }

  public LocatorAssert hasAttribute(String name) {
    return attribute(name, TextCondition.present());
  }

  public LocatorAssert hasAttribute(String name, String value) {
    return attribute(name, equalTo(value));
  }

  public LocatorAssert hasAttribute(String name, Pattern pattern) {
    return attribute(name, matching(pattern));
  }

  public LocatorAssert doesNotHaveAttribute(String name) {
    return attribute(name, TextCondition.present().not());
  }

  public LocatorAssert doesNotHaveAttribute(String name, String value) {
    return attribute(name, equalTo(value).not());
  }

  public LocatorAssert doesNotHaveAttribute(String name, Pattern pattern) {
    return attribute(name, matching(pattern).not());
  }

  /** It has this class, or each of these separated by spaces, among any others. */
  public LocatorAssert hasClass(String name) {
    return property("class", TextCondition.listingAll(name), "attribute", "class");
  }

  /** It has none of these classes. */
  public LocatorAssert doesNotHaveClass(String name) {
    return property("class", TextCondition.listingNone(name), "attribute", "class");
  }

  /** The computed value, so a colour reads like {@code rgb(255, 0, 0)}. */
  public LocatorAssert hasCss(String name, String value) {
    return property("style " + name, equalTo(value), "css", name);
  }

  public LocatorAssert doesNotHaveCss(String name, String value) {
    return property("style " + name, equalTo(value).not(), "css", name);
  }

  /** It has a box that is not empty, and neither it nor a frame around it is hidden by style. */
  public LocatorAssert isVisible() {
    return eventually(
        "to be visible",
        "visible",
        scope -> {
          String seen = query.visibility(scope);
          if (!seen.equals("visible")) {
            throw query.explained(
                scope, seen.equals("missing") ? "no element matched" : "it was hidden");
          }
        });
  }

  /** It is not visible, or its loaded document has no such element. */
  public LocatorAssert isHidden() {
    return eventually(
        "to be hidden",
        "hidden",
        scope -> {
          if (query.visibility(scope).equals("visible")) {
            throw new NotYet("it was visible", "visible", () -> "");
          }
        });
  }

  public LocatorAssert isEnabled() {
    return state("enabled", true, "enabled", "disabled");
  }

  public LocatorAssert isDisabled() {
    return state("enabled", false, "disabled", "enabled");
  }

  public LocatorAssert isEditable() {
    return state("editable", true, "editable", "not editable");
  }

  public LocatorAssert isNotEditable() {
    return state("editable", false, "not editable", "editable");
  }

  public LocatorAssert isChecked() {
    return state("checked", true, "checked", "unchecked");
  }

  public LocatorAssert isNotChecked() {
    return state("checked", false, "unchecked", "checked");
  }

  public LocatorAssert isFocused() {
    return state("focused", true, "focused", "not focused");
  }

  public LocatorAssert isNotFocused() {
    return state("focused", false, "not focused", "focused");
  }

  /**
   * The element, scrolled into view, matches the baseline of this name. A missing baseline fails;
   * {@code cathode.baselines.update} writes it.
   */
  public LocatorAssert matchesScreenshot(String name) {
    return matchesScreenshot(name, ScreenshotOptions.defaults());
  }

  /** As {@link #matchesScreenshot(String)}, with masks or another tolerance. */
  public LocatorAssert matchesScreenshot(String name, ScreenshotOptions options) {
    return eventuallyLooksLike(name, options, Screenshots.shotsOf(query));
  }

  private LocatorAssert text(TextCondition condition) {
    return property("text", condition, "text", "");
  }

  private LocatorAssert value(TextCondition condition) {
    return eventuallyHas(
        "value",
        condition,
        scope -> {
          JsonNode field = query.call(scope, "read", "field");
          String value = field.path("value").asText();
          if (field.path("password").asBoolean()) {
            query.driver().timeline().hide(value);
            query.driver().timeline().hide(condition.expected());
          }
          return value;
        });
  }

  private LocatorAssert attribute(String name, TextCondition condition) {
    return property("attribute " + name, condition, "attribute", name);
  }

  private LocatorAssert property(
      String label, TextCondition condition, String property, String argument) {
    return eventuallyHas(
        label, condition, scope -> query.call(scope, "read", property, argument).textValue());
  }

  private LocatorAssert count(int count, boolean equal) {
    return eventually(
        (equal ? "to match " : "not to match ") + elements(count),
        equal ? count : "not " + count,
        scope -> {
          int seen = query.call(scope, "count").asInt();
          if ((seen == count) != equal) {
            throw new NotYet(
                "it matched " + elements(seen),
                seen,
                () -> seen == 0 ? query.similarElements(scope) : "");
          }
        });
  }

  private LocatorAssert state(String property, boolean wanted, String expected, String otherwise) {
    return eventually(
        "to be " + expected,
        expected,
        scope -> {
          if (query.call(scope, "read", property).asBoolean() != wanted) {
            throw new NotYet("it was " + otherwise, otherwise, () -> "");
          }
        });
  }

  private static String elements(int count) {
    return count + (count == 1 ? " element" : " elements");
  }

  private static String quoteAll(List<String> texts) {
    return Phrases.cut(texts.stream().map(Phrases::quote).toList().toString(), 1000);
  }
}
