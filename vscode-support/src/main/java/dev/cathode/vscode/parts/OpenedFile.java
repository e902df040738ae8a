package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import java.util.List;

/** The end of opening a file by hand. */
final class OpenedFile {
  private OpenedFile() {}

  static void await(EditorWindow window, String path) {
    List<String> names = RowName.namesIn(path);
    Steps.await(
        window,
        Phrases.quote(path),
        "to be the active tab",
        () -> {
          window
              .locator("workbench.activeTab")
              .assertThat()
              .hasAttribute("data-resource-name", names.get(names.size() - 1));
          if (window.bridge().exists()
              && window.bridge().call("parts.showsNamesake", path).asBoolean()) {
            throw new NotYet("that was another file of the same name");
          }
        });
  }
}
