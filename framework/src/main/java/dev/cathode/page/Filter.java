package dev.cathode.page;

import dev.cathode.internal.support.Phrases;
import java.util.HashMap;
import java.util.Map;

/** Narrows a locator's matches; see {@link Locator#filter}. */
public final class Filter {
  private final String description;
  private final Map<String, ?> step;

  private Filter(String description, Map<String, ?> step) {
    this.description = description;
    this.step = step;
  }

  /** Keeps elements that contain the text, in any case. */
  public static Filter hasText(String text) {
    return hasText(TextMatch.part(text));
  }

  public static Filter hasText(TextMatch text) {
    return new Filter("hasText(" + text + ")", Map.of("kind", "hasText", "match", text.spec()));
  }

  public static Filter hasNotText(String text) {
    return hasText(text).negated("hasNotText(" + Phrases.quote(text) + ")");
  }

  /** Keeps elements inside which {@code inner}'s selector finds something. */
  public static Filter has(Locator inner) {
    return new Filter(
        "has(" + inner.selector + ")", Map.of("kind", "has", "value", inner.selector.steps()));
  }

  public static Filter hasNot(Locator inner) {
    return has(inner).negated("hasNot(" + inner.selector + ")");
  }

  public static Filter visible() {
    return new Filter("visible()", Map.of("kind", "visible"));
  }

  private Filter negated(String other) {
    Map<String, Object> opposite = new HashMap<>(step);
    opposite.put("not", true);
    return new Filter(other, opposite);
  }

  Map<String, ?> step() {
    return step;
  }

  @Override
  public String toString() {
    return description;
  }
}
