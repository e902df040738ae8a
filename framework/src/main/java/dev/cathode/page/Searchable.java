package dev.cathode.page;

import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Placed;
import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something to find elements in: a frame, or the matches of a locator. Every search but XPath
 * reaches into open shadow roots.
 */
public abstract class Searchable extends Placed {
  private static final Pattern XPATH = Pattern.compile("^(xpath=|(?=\\(*\\.{0,2}/|\\.\\.$))");

  final Selector selector;

  Searchable(Place place, Selector selector) {
    super(place);
    this.selector = selector;
  }

  /** By CSS selector, or by XPath if it starts with {@code /}, {@code ..} or {@code xpath=}. */
  public Locator locator(String css) {
    Matcher xpath = XPATH.matcher(css);
    Map<String, ?> step =
        xpath.find()
            ? Map.of("kind", "xpath", "value", css.substring(xpath.end()))
            : Map.of("kind", "css", "value", css.startsWith("css=") ? css.substring(4) : css);
    return then("locator(" + Phrases.quote(css) + ")", step);
  }

  /** By ARIA role. Elements that are hidden from assistive technology do not match. */
  public Locator getByRole(String role) {
    return then(
        "getByRole(" + Phrases.quote(role) + ")",
        Map.of("kind", "role", "value", role.toLowerCase(Locale.ROOT)));
  }

  /** By ARIA role and the whole accessible name, in any case: "Send" is not "Send feedback". */
  public Locator getByRole(String role, String name) {
    return getByRole(role, TextMatch.whole(name));
  }

  /** By ARIA role and accessible name. */
  public Locator getByRole(String role, TextMatch name) {
    return then(
        "getByRole(" + Phrases.quote(role) + ", " + name + ")",
        Map.of("kind", "role", "value", role.toLowerCase(Locale.ROOT), "match", name.spec()));
  }

  /** The innermost elements that contain the text, in any case. */
  public Locator getByText(String text) {
    return getByText(TextMatch.part(text));
  }

  /** The innermost elements whose text matches. */
  public Locator getByText(TextMatch text) {
    return then("getByText(" + text + ")", Map.of("kind", "text", "match", text.spec()));
  }

  /** By a part of the label, {@code aria-label} or {@code aria-labelledby} text, in any case. */
  public Locator getByLabel(String text) {
    return getByLabel(TextMatch.part(text));
  }

  /** By label, {@code aria-label} or {@code aria-labelledby} text. */
  public Locator getByLabel(TextMatch text) {
    return then("getByLabel(" + text + ")", Map.of("kind", "label", "match", text.spec()));
  }

  /** By a part of the placeholder, in any case. */
  public Locator getByPlaceholder(String text) {
    return getByPlaceholder(TextMatch.part(text));
  }

  /** By placeholder. */
  public Locator getByPlaceholder(TextMatch text) {
    return byAttribute("getByPlaceholder(" + text + ")", "placeholder", text);
  }

  /** By the exact value of {@code data-testid}, or of {@code cathode.testIdAttribute}. */
  public Locator getByTestId(String id) {
    String attribute = driver().settings().get(Setting.TEST_ID_ATTRIBUTE);
    return byAttribute("getByTestId(" + Phrases.quote(id) + ")", attribute, TextMatch.exact(id));
  }

  /** The document in the {@code <iframe>} or {@code <webview>} that the selector finds. */
  public Frame frame(String css) {
    return locator(css).contentFrame();
  }

  /** By an attribute whose value matches. */
  public Locator getByAttribute(String name, TextMatch value) {
    return byAttribute("getByAttribute(" + Phrases.quote(name) + ", " + value + ")", name, value);
  }

  /** An outline of what is shown, by roles and names and across frames, as indented text. */
  public String ariaSnapshot() {
    return AriaSnapshot.of(new Query(Place.of(this), selector, timeout()));
  }

  private Locator byAttribute(String call, String name, TextMatch value) {
    return then(call, Map.of("kind", "attribute", "value", name, "match", value.spec()));
  }

  @Override
  protected final Locator then(String call, Map<String, ?> step) {
    return new Locator(Place.of(this), selector.then(call, step), timeout());
  }

  @Override
  protected final Locator movedTo(Place where) {
    return new Locator(where, selector, timeout());
  }

  @Override
  protected final Locator respelled(int firstStep, String call) {
    return new Locator(Place.of(this), selector.respelled(firstStep, call), timeout());
  }

  @Override
  protected final List<Map<String, ?>> steps() {
    return selector.steps();
  }

  Driver driver() {
    return Place.of(this).driver();
  }

  abstract Duration timeout();
}
