package dev.cathode.vscode.internal.window;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Filter;

/** Opens a file as a user does, for an editor that has no bridge. */
public final class QuickOpenByKeys {
  private QuickOpenByKeys() {}

  public static void open(EditorWindow window, String path) {
    String name = path.replaceFirst(".*[/\\\\]", "");
    window
        .driver()
        .until(
            new Expectation(window.page().toString(), "to take keys"), () -> window.call("blur"));
    window.page().keyboard().press("ControlOrMeta+P");
    window.locator("workbench.quickInput").fill(path);
    window
        .driver()
        .until(
            new Expectation("Quick Open", "to offer " + Phrases.quote(path)),
            () -> window.call("requireOffered", window.selectors().part("workbench"), path));
    window.locator("workbench.quickInput").press("Enter");
    window.locator("workbench.activeTab").filter(Filter.hasText(name)).waitFor();
  }
}
