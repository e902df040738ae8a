package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;

/** Go to File, used as a person uses it. */
public final class QuickOpen {
  private final EditorWindow window;

  /** For the workbench. */
  public QuickOpen(EditorWindow window) {
    this.window = window;
  }

  /** Opens exactly this file, given relative to the workspace, and waits for its tab. */
  public void open(String path) {
    RowName file = RowName.ofFile(path);
    QuickAccess files = QuickAccess.forFiles(window, path);
    window
        .driver()
        .step(
            "Open " + path + " from Quick Open",
            () -> {
              Steps.await(window, this, "to offer " + file, () -> files.click(file));
              OpenedFile.await(window, path);
            });
  }

  /** Opens it with this text, which may start with a mode such as {@code @}, and leaves it open. */
  public QuickPick search(String text) {
    QuickAccess files = QuickAccess.forText(window, text);
    Steps.retried(
        window, "Search Quick Open for " + Phrases.quote(text), this, "to open", files::type);
    return new QuickPick(window);
  }

  @Override
  public String toString() {
    return "Quick Open in " + window.page();
  }
}
