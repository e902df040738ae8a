package dev.cathode.vscode.parts;

import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.page.LocatorAssert;
import dev.cathode.page.TextMatch;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Shortcuts;
import org.assertj.core.api.AssertProvider;

/** An editor's tab. Assertions are those of its {@link #element()}. */
public final class EditorTab implements AssertProvider<LocatorAssert> {
  private final EditorWindow window;
  private final Locator element;

  EditorTab(EditorWindow window, Locator element) {
    this.window = window;
    this.element = element;
  }

  /** Of several tabs with this title, the one whose dimmer text after it contains this. */
  public EditorTab withDescription(String part) {
    Locator description =
        window.locator("list.description").filter(Filter.hasText(TextMatch.containing(part)));
    return new EditorTab(window, element.filter(Filter.has(description)));
  }

  /** The tab, which has {@code aria-selected="true"} while it is in front in its group. */
  public Locator element() {
    return element;
  }

  /** Clicks the tab, which brings it to the front and makes its group the active one. */
  public void select() {
    window
        .driver()
        .step(
            "Select " + this,
            () -> {
              label().click();
              assertThat().hasAttribute("aria-selected", "true");
            });
  }

  /** Selects the tab and saves its editor, of whatever kind. */
  public void save() {
    window
        .driver()
        .step(
            "Save " + this,
            () -> {
              select();
              Shortcuts.run(window, "workbench.action.files.save", "ControlOrMeta+S");
              piece("editorTab.unsavedLabel").assertThat().hasCount(0);
            });
  }

  /** Clicks its cross. With unsaved changes, it returns with VS Code's question open. */
  public void close() {
    window
        .driver()
        .step(
            "Close " + this,
            () -> {
              label().hover();
              piece("editorTab.close").click();
              awaitClosed(window, element);
            });
  }

  public Menu contextMenu() {
    return Menu.ofContext(window, label());
  }

  static void awaitClosed(EditorWindow window, Locator tabs) {
    Steps.await(
        window,
        tabs,
        "to close",
        () -> {
          if (tabs.count() > 0 && !window.locator("dialog.root").isVisible()) {
            throw new NotYet("these were open: " + tabs.allTextContents());
          }
        });
  }

  private Locator label() {
    return piece("editorTab.label");
  }

  private Locator piece(String key) {
    return window.within(element, key);
  }

  @Override
  public LocatorAssert assertThat() {
    return element.assertThat();
  }

  @Override
  public String toString() {
    return element.toString();
  }
}
