package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;

/**
 * The icons of a view, an item or a tab. An action is named by its title, or in any display
 * language by its icon, as in {@code $(refresh)}.
 */
public final class Toolbar {
  private final EditorWindow window;
  private final Locator owner;
  private final Controls actions;

  /** For Cathode's own parts. */
  public Toolbar(EditorWindow window, Locator owner) {
    this(window, owner, "toolbar");
  }

  Toolbar(EditorWindow window, Locator owner, String kind) {
    this.window = window;
    this.owner = owner;
    this.actions = new Controls(window, owner, kind);
  }

  /** The titles, without their shortcuts. */
  public LiveList titles() {
    return new LiveList(window.driver(), "the actions of " + owner, actions::names);
  }

  /** An action, to assert on. The mouse goes over its owner, since many show only then. */
  public Locator action(String title) {
    owner.hover();
    return actions.named(title);
  }

  public void click(String title) {
    click(actions.named(title));
  }

  /** Opens the menu behind the three dots. */
  public Menu more() {
    return Menu.openedBy(window, () -> click(window.within(owner, "toolbar.more")));
  }

  /** Opens the menu of an action that has one. */
  public Menu menu(String title) {
    return Menu.openedBy(window, () -> click(title));
  }

  void click(Locator action) {
    Steps.retried(
        window,
        "Click " + action,
        action,
        "to be clickable",
        () -> {
          if (!action.isVisible()) {
            owner.hover();
          }
          action.click();
        });
  }

  @Override
  public String toString() {
    return "the toolbar of " + owner;
  }
}
