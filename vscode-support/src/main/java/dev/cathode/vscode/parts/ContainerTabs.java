package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The icons or tabs that each stand for a container of views. */
public abstract sealed class ContainerTabs permits ActivityBar, Panel {
  /** VS Code takes a further click on an icon within this time for a slip, and ignores it. */
  private static final Duration DOUBLE_CLICK = Duration.ofMillis(300);

  final EditorWindow window;
  private final Map<String, Deadline> lastClicks = new ConcurrentHashMap<>();
  private final Controls tabs;
  private final String name;

  ContainerTabs(EditorWindow window, String kind, String name) {
    this.window = window;
    this.tabs = new Controls(window, window.locator(kind + ".root"), kind);
    this.name = name;
  }

  /** The titles in their order, without shortcuts and badges. */
  public LiveList titles() {
    return new LiveList(window.driver(), "the titles in " + this, tabs::names);
  }

  /** An icon or tab, which has {@code aria-selected="true"} while its views are shown. */
  public Locator item(String title) {
    return tabs.named(title);
  }

  /** The badge, which is hidden while there is nothing to show. */
  public Locator badge(String title) {
    return Piece.of(item(title), "badge", window.selectors().css(tabs.kind() + ".badgeText"));
  }

  /** Whether its views are shown now. */
  public boolean isOpen(String title) {
    return "true".equals(item(title).getAttribute("aria-selected"));
  }

  /** Clicks an icon or tab, unless its views are shown already: that click would hide them. */
  public void open(String title) {
    window
        .driver()
        .step(
            "Open " + Phrases.quote(title) + " in " + name,
            () -> {
              Steps.await(window, this, "to have " + Phrases.quote(title), () -> clickOnce(title));
              item(title).assertThat().hasAttribute("aria-selected", "true");
              lastClicks.put(title, Deadline.after(DOUBLE_CLICK));
            });
  }

  private void clickOnce(String title) {
    if (isOpen(title)) {
      return;
    }
    Deadline slip = lastClicks.get(title);
    if (slip != null && !slip.hasPassed()) {
      throw new NotYet("it had only just been clicked");
    }
    item(title).click();
  }

  @Override
  public String toString() {
    return name + " in " + window.page();
  }
}
