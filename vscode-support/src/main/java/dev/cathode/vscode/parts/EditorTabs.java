package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;

/** The tabs of one editor group, or of all. A tab is named by its whole title. */
public abstract sealed class EditorTabs permits EditorArea, EditorGroup {
  final EditorWindow window;
  final Locator element;
  final Controls tabs;

  EditorTabs(EditorWindow window, Locator element) {
    this.window = window;
    this.element = element;
    this.tabs = new Controls(window, element, "editorTab");
  }

  /** The titles in their order. */
  public LiveList titles() {
    return titlesOf("editorTab.item", "the tabs of ");
  }

  /** The titles of the tabs that have unsaved changes. */
  public LiveList unsavedTitles() {
    return titlesOf("editorTab.unsaved", "the unsaved tabs of ");
  }

  public EditorTab tab(String title) {
    return new EditorTab(window, tabs.named(title));
  }

  private LiveList titlesOf(String key, String subject) {
    return new LiveList(window.driver(), subject + this, () -> tabs.names(key));
  }
}
