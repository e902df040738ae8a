package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;

/** The items at the bottom of the window. */
public final class StatusBar {
  private final EditorWindow window;
  private final Controls items;

  /** For the workbench. */
  public StatusBar(EditorWindow window) {
    this.window = window;
    this.items = new Controls(window, window.locator("statusBar.root"), "statusBar");
  }

  /**
   * An item, by its id ({@code publisher.extension.id}, or one of VS Code's such as {@code
   * status.editor.mode}), by its whole text without icons, or by its icon, as in {@code $(flame)}.
   */
  public Locator item(String name) {
    return items.named(name);
  }

  /** The text of each item, or the label of one that is only an icon. */
  public LiveList texts() {
    return new LiveList(window.driver(), "the items of " + this, items::names);
  }

  @Override
  public String toString() {
    return "the status bar in " + window.page();
  }
}
