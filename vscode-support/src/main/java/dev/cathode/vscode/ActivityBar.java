package dev.cathode.vscode;

import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.page.TextMatch;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/**
 * The icons that switch the side bar. An icon is named by its title, or in any display language by
 * one of {@code explorer}, {@code search}, {@code scm}, {@code debug} and {@code extensions}.
 */
public final class ActivityBar {
  /** VS Code takes a further click on an icon within this time for a slip, and ignores it. */
  private static final Duration DOUBLE_CLICK = Duration.ofMillis(300);

  private final Map<String, Deadline> lastClicks = new ConcurrentHashMap<>();
  private final EditorWindow window;

  ActivityBar(EditorWindow window) {
    this.window = window;
  }

  /** The titles, from top to bottom, without their shortcuts and badges. */
  public List<String> titles() {
    return window
        .driver()
        .until(
            new Expectation(toString(), "to be shown"),
            () ->
                Json.texts(window.call("activityTitles", window.selectors().part("activityBar"))));
  }

  /** An icon, to hover over, right-click or assert on. */
  public Locator item(String title) {
    String builtIn = window.selectors().part("activityBar.icon").get(title);
    Pattern label =
        Pattern.compile(
            "^" + title.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0") + "( \\(.*\\))?( - .*)?$");
    Locator icon =
        builtIn != null
            ? window.page().locator(builtIn)
            : window.page().getByAttribute("aria-label", TextMatch.matching(label));
    return window.locator("activityBar.item").filter(Filter.has(icon));
  }

  /** The badge on an icon, which is hidden while there is nothing to show. */
  public Locator badge(String title) {
    return item(title).locator(window.selectors().css("activityBar.badge"));
  }

  /** Whether the side bar shows this icon's views. */
  public boolean isOpen(String title) {
    return window.driver().until(expectation(title, "to exist"), () -> isSelected(title));
  }

  /** Clicks an icon, unless its views are shown already: that click would hide them. */
  public void open(String title) {
    window
        .driver()
        .step(
            "Open " + Phrases.quote(title) + " in the activity bar",
            () -> {
              if (isOpen(title)) {
                return;
              }
              await(
                  title,
                  () ->
                      Optional.ofNullable(lastClicks.get(title))
                          .map(Deadline::hasPassed)
                          .orElse(true));
              item(title).click();
              await(title, () -> isSelected(title));
              lastClicks.put(title, Deadline.after(DOUBLE_CLICK));
            });
  }

  private void await(String title, BooleanSupplier condition) {
    window
        .driver()
        .until(
            expectation(title, "to open"),
            () -> {
              if (!condition.getAsBoolean()) {
                throw new NotYet("it was not selected");
              }
              return true;
            });
  }

  private boolean isSelected(String title) {
    if (item(title).count() == 0) {
      throw new NotYet("the icons were " + titles());
    }
    return "true".equals(item(title).getAttribute("aria-selected"));
  }

  private Expectation expectation(String title, String goal) {
    return new Expectation(Phrases.quote(title) + " in " + this, goal);
  }

  @Override
  public String toString() {
    return "the activity bar of VS Code " + window.selectors().version();
  }
}
