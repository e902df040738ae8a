package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Shortcuts;

/** A part of the window that one command shows and hides. */
record Area(EditorWindow window, String kind, String toggle, String shortcut) {
  Locator element() {
    return window.locator(kind + ".root");
  }

  void setShown(boolean shown) {
    window
        .driver()
        .step(
            (shown ? "Show " : "Hide ") + element(),
            () -> {
              if (element().isVisible() != shown) {
                Shortcuts.run(window, toggle, shortcut);
              }
              if (shown) {
                element().waitFor();
              } else {
                element().assertThat().isHidden();
              }
            });
  }
}
