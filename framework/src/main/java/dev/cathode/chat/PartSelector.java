package dev.cathode.chat;

import dev.cathode.page.Filter;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CSS, and the words that a match must contain, if any. */
record PartSelector(String css, String text) {
  private static final Pattern HAS_TEXT =
      Pattern.compile("(.+):has-text\\((['\"])(.*)\\2\\)", Pattern.DOTALL);

  static PartSelector parse(String selector) {
    Matcher parts = HAS_TEXT.matcher(selector.strip());
    return parts.matches()
        ? new PartSelector(parts.group(1), parts.group(3))
        : new PartSelector(selector.strip(), "");
  }

  Locator in(Frame frame) {
    Locator shown = frame.locator(css).filter(Filter.visible());
    return text.isEmpty() ? shown : shown.filter(Filter.hasText(text));
  }
}
