package dev.cathode.vscode.parts;

import dev.cathode.CathodeException;
import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * An open context menu, drop-down menu or submenu. Items are named by their whole label. If VS Code
 * closes the menu of its own accord, the next use opens it again.
 */
public final class Menu {
  private final EditorWindow window;
  private final int depth;
  private final Locator root;
  private final Controls items;
  private final Runnable opening;

  /** Whether the test has closed the menu or chosen an item; shared with its submenus. */
  private final AtomicBoolean finished;

  private final Reasking reasking = new Reasking();
  private boolean asked;

  private Menu(EditorWindow window, int depth, Runnable opening, AtomicBoolean finished) {
    this.window = window;
    this.depth = depth;
    this.opening = opening;
    this.finished = finished;
    this.root = window.locator("menu.root").nth(depth);
    this.items = new Controls(window, root, "menu");
  }

  /** For Cathode's own parts: right-clicks the target. */
  public static Menu ofContext(EditorWindow window, Locator target) {
    return openedBy(window, target::rightClick);
  }

  /** For Cathode's own parts: clicks the button. */
  public static Menu ofButton(EditorWindow window, Locator button) {
    return openedBy(window, button::click);
  }

  static Menu openedBy(EditorWindow window, Runnable opening) {
    Menu menu = new Menu(window, 0, opening, new AtomicBoolean());
    menu.ask();
    Steps.await(
        window,
        "a menu",
        "to open",
        () -> {
          if (!menu.keepOpen()) {
            throw new NotYet(
                "none was shown. A menu with no items does not open, and a native one is out of reach: window.menuStyle and window.titleBarStyle must be \"custom\"");
          }
        });
    return menu;
  }

  public LiveList labels() {
    return new LiveList(window.driver(), "the items of " + this, keptOpen()::names);
  }

  /** An item, to assert that it is enabled, say, or has {@code aria-checked}. */
  public Locator item(String label) {
    return keptOpen().named(label);
  }

  /** Chooses an item, through any submenus: {@code select("Preserve", "Freeze")}. */
  public void select(String... path) {
    if (path.length == 0) {
      throw new CathodeException("A menu item needs a path of at least one label.");
    }
    Menu menu = this;
    for (int i = 0; i < path.length - 1; i++) {
      menu = menu.submenu(path[i]);
    }
    menu.choose(path[path.length - 1]);
  }

  /** Opens a submenu. */
  public Menu submenu(String label) {
    finished.set(false);
    Menu submenu = new Menu(window, depth + 1, () -> expand(label), finished);
    Steps.retried(
        window,
        "Open the submenu " + Phrases.quote(label),
        this,
        "to open the submenu " + Phrases.quote(label),
        () -> {
          expand(label);
          submenu.root.waitFor();
        });
    return submenu;
  }

  private void expand(String label) {
    keepOpen();
    Locator item = items.named(label);
    if (!"true".equals(item.getAttribute("aria-expanded"))) {
      if (!hasSubmenu(item)) {
        throw new NotYet("that item had no submenu");
      }
      highlight(item).press("ArrowRight");
    }
  }

  /** Closes all open menus. */
  public void close() {
    finished.set(true);
    Locator open = window.locator("menu.root");
    Steps.retried(
        window,
        "Close the menu",
        this,
        "to close",
        () -> {
          if (open.count() > 0) {
            window.call("focusDialog", window.selectors().part("workbench"));
            window.page().keyboard().press("Escape");
            open.assertThat().hasCount(0);
          }
        });
  }

  /** VS Code ignores the mouse button for the first 100 ms of a menu, but not the keyboard. */
  private void choose(String label) {
    finished.set(false);
    Steps.retried(
        window,
        "Choose " + Phrases.quote(label) + " in the menu",
        this,
        "to offer " + Phrases.quote(label),
        () -> {
          keepOpen();
          Locator item = items.named(label);
          if (hasSubmenu(item)) {
            throw new NotYet("that was a submenu: name one of its items after it");
          }
          // A press that has to be tried again has not arrived, so no item runs twice.
          highlight(item).press("Enter");
          finished.set(true);
        });
  }

  /**
   * VS Code closes a menu when something takes the focus, and removes a drop-down menu with its
   * button whenever it draws the toolbar anew.
   *
   * @return whether the menu was open
   */
  private boolean keepOpen() {
    if (root.isVisible()) {
      asked = false;
      return true;
    }
    if (!finished.get() && (!asked || reasking.isDue())) {
      ask();
    }
    return false;
  }

  private void ask() {
    opening.run();
    asked = true;
  }

  private Controls keptOpen() {
    Consumer<Scope> reopening =
        scope -> {
          // A look that only gathers evidence changes nothing.
          if (window.driver().waiter().isAttempting()) {
            keepOpen();
          }
        };
    return new Controls(window, (Locator) CustomSearch.prepared(root, reopening), "menu");
  }

  private boolean hasSubmenu(Locator item) {
    return window.within(item, "menu.submenu").count() > 0;
  }

  private Locator highlight(Locator item) {
    item.assertThat().isEnabled();
    item.hover();
    if (!"0".equals(item.getAttribute("tabindex"))) {
      // The mouse was there already, so VS Code has not seen it come.
      window.page().mouse().move(0, 0);
      throw new NotYet("it was not highlighted");
    }
    return item;
  }

  @Override
  public String toString() {
    return (depth == 0 ? "the menu" : "the submenu") + " in " + window.page();
  }
}
