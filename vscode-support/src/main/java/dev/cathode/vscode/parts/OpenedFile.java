package dev.cathode.vscode.parts;

import dev.cathode.page.TextMatch;
import dev.cathode.vscode.internal.window.EditorWindow;

/** The end of opening a file by hand. */
final class OpenedFile {
  private OpenedFile() {}

  static void await(EditorWindow window, String name) {
    window
        .locator("workbench.activeTab")
        .getByAttribute("aria-label", TextMatch.containing(name))
        .first()
        .waitFor();
  }
}
