package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.util.function.Supplier;

/** The window's own menus, whether they stand in a row or behind one button. */
public final class MenuBar {
  private final EditorWindow window;

  /** For the workbench. */
  public MenuBar(EditorWindow window) {
    this.window = window;
  }

  /** Opens one of the menus, such as {@code File}. */
  public Menu open(String title) {
    Locator bar = window.locator("menuBar.root");
    Locator button = new Controls(window, bar, "menuBar").named(title);
    Locator overflow = window.within(bar, "menuBar.overflow");
    Supplier<Boolean> isInOverflow =
        () -> {
          if (!button.isVisible() && overflow.isVisible()) {
            return true;
          }
          button.waitFor();
          return false;
        };
    return window
            .driver()
            .until(
                new Expectation(toString(), "to have the menu " + Phrases.quote(title)),
                isInOverflow)
        ? Menu.ofButton(window, overflow).submenu(title)
        : Menu.ofButton(window, button);
  }

  /** Chooses an item: {@code select("File", "Save")}. */
  public void select(String title, String... path) {
    open(title).select(path);
  }

  @Override
  public String toString() {
    return "the menu bar in " + window.page();
  }
}
