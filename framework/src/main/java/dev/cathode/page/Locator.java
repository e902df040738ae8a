package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.AssertProvider;
import org.jspecify.annotations.Nullable;

/**
 * A description of elements, resolved at each use.
 *
 * <p>Actions, and reads of one element, wait for it until the timeout and then throw {@link
 * AssertionError}. They are strict: several matches fail at once. An action also waits until the
 * element is visible, at rest, enabled and not covered, and its input reaches no other element.
 */
public final class Locator extends Searchable implements AssertProvider<LocatorAssert> {
  private final Query query;

  Locator(Place place, Selector selector, Duration timeout) {
    super(place, selector);
    query = new Query(place, selector, timeout);
  }

  /** The match at an index from 0; a negative one counts from the end. */
  public Locator nth(int index) {
    return then("nth(" + index + ")", Map.of("kind", "nth", "value", index));
  }

  public Locator first() {
    return then("first()", Map.of("kind", "nth", "value", 0));
  }

  public Locator last() {
    return then("last()", Map.of("kind", "nth", "value", -1));
  }

  /** The matches that pass, such as {@code filter(Filter.hasText("milk"))}. */
  public Locator filter(Filter filter) {
    return then("filter(" + filter + ")", filter.step());
  }

  /** One locator for each element that matches now. It does not wait for any. */
  public List<Locator> all() {
    return IntStream.range(0, count()).mapToObj(this::nth).toList();
  }

  /** The same elements, with another timeout for them and for locators made from them. */
  public Locator withTimeout(Duration timeout) {
    return new Locator(query.place(), selector, timeout);
  }

  /** The document that this {@code <iframe>} or {@code <webview>} shows. */
  public Frame contentFrame() {
    return new Frame(FrameElements.contentOf(query));
  }

  public void click() {
    click(ClickOptions.left());
  }

  public void click(ClickOptions options) {
    act(options.verb(), () -> new PointerAction(query).click(options));
  }

  public void dblclick() {
    click(ClickOptions.left().withClickCount(2));
  }

  public void rightClick() {
    click(ClickOptions.right());
  }

  public void hover() {
    act("Hover over", () -> new PointerAction(query).hover());
  }

  /** Drags with the mouse to another element of the window; HTML drag and drop works too. */
  public void dragTo(Locator target) {
    driver()
        .step(
            "Drag " + this + " to " + target, () -> new PointerAction(query).dragTo(target.query));
  }

  /** Turns the wheel over the element. Scrolling may go on after this returns. */
  public void wheel(double deltaX, double deltaY) {
    act(
        "Turn the wheel over",
        () -> {
          new PointerAction(query).hover();
          new Mouse(query.place()).wheel(deltaX, deltaY);
        });
  }

  public void scrollIntoViewIfNeeded() {
    act(
        "Scroll to",
        () -> query.until("to be visible", scope -> query.call(scope, "locate", true)));
  }

  /**
   * Replaces the content of an input, textarea or contenteditable element in one trusted edit. A
   * date, time, colour or range takes its HTML value, such as {@code 2030-01-31}.
   */
  public void fill(String text) {
    driver()
        .step(
            "Fill " + this + " with " + Phrases.quote(text),
            () -> new KeyboardAction(query).fill(text));
  }

  public void clear() {
    act("Clear", () -> new KeyboardAction(query).fill(""));
  }

  /** Presses one key for each character. All go to this element, even if it loses the focus. */
  public void pressSequentially(String text) {
    driver()
        .step(
            "Type " + Phrases.quote(text) + " into " + this,
            () -> new KeyboardAction(query).type(text));
  }

  /** Focuses the element and presses a key or a chord, as {@link Keyboard} names them. */
  public void press(String keys) {
    List<Key> chord = Chords.parse(keys, Platform.current());
    act("Press " + keys + " in", () -> new KeyboardAction(query).press(chord));
  }

  public void focus() {
    act("Focus", () -> new KeyboardAction(query).focus());
  }

  public void blur() {
    act("Blur", () -> query.until("to be there", scope -> query.call(scope, "blur")));
  }

  public void check() {
    setChecked(true);
  }

  public void uncheck() {
    setChecked(false);
  }

  /** Clicks a checkbox, radio button or switch unless it is in that state, and sees it change. */
  public void setChecked(boolean checked) {
    act(checked ? "Check" : "Uncheck", () -> new FormAction(query).setChecked(checked));
  }

  /** Selects exactly these options of a {@code <select>}, each by its value or else its label. */
  public void selectOption(String... valuesOrLabels) {
    List<String> wanted = List.of(valuesOrLabels);
    act("Select " + wanted + " in", () -> new FormAction(query).selectOptions(wanted));
  }

  /** Chooses files for a file input, which may be hidden. None clears it. */
  public void setInputFiles(Path... files) {
    act("Choose " + List.of(files) + " in", () -> new FormAction(query).upload(List.of(files)));
  }

  /** How many elements match now. It does not wait for any. */
  public int count() {
    return look("Count", "count").asInt();
  }

  public String textContent() {
    return read("textContent", "").asText();
  }

  /** The text as it is rendered. */
  public String innerText() {
    return read("innerText", "").asText();
  }

  public String innerHTML() {
    return read("innerHTML", "").asText();
  }

  /** The value of an input, textarea or select. */
  public String inputValue() {
    return read("value", "").asText();
  }

  /** The attribute's value, or null if the element lacks it. */
  public @Nullable String getAttribute(String name) {
    return read("attribute", name).textValue();
  }

  /** The text content of each element that matches now. */
  public List<String> allTextContents() {
    return Json.texts(look("Read the texts of", "readAll", "textContent"));
  }

  /** Whether it is visible now, in visible frames. It does not wait for the element. */
  public boolean isVisible() {
    return driver()
        .step(
            "Look for " + this, () -> query.until("to be in a loaded document", query::visibility))
        .equals("visible");
  }

  public boolean isEnabled() {
    return read("enabled", "").asBoolean();
  }

  public boolean isChecked() {
    return read("checked", "").asBoolean();
  }

  /** Where the element is in its window, once it is visible. */
  public Box boundingBox() {
    return driver()
        .step(
            "Measure " + this,
            () ->
                query.until(
                    "to be visible",
                    scope ->
                        Sighting.inWindow(scope, query.call(scope, "locate", false), false).box()));
  }

  /** Waits until the element is visible. */
  public void waitFor() {
    assertThat().isVisible();
  }

  /** A PNG of the element, which is scrolled into view. */
  public byte[] screenshot() {
    return driver().step("Take a screenshot of " + this, () -> Screenshots.ofElement(query));
  }

  @Override
  public LocatorAssert assertThat() {
    return new LocatorAssert(this);
  }

  private JsonNode read(String property, String argument) {
    return look(
        "Read " + (argument.isEmpty() ? property : argument) + " of", "read", property, argument);
  }

  private JsonNode look(String verb, String function, Object... arguments) {
    return driver()
        .step(
            verb + " " + this,
            () -> query.until("to be there", scope -> query.call(scope, function, arguments)));
  }

  private void act(String verb, Runnable action) {
    driver().step(verb + " " + this, action);
  }

  Query query() {
    return query;
  }

  @Override
  Duration timeout() {
    return query.timeout();
  }

  @Override
  public String toString() {
    return query.toString();
  }
}
