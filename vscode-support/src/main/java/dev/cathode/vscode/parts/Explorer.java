package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.Views;

/** The tree of the workspace's files. Each use reveals it if it is hidden. */
public final class Explorer {
  private final EditorWindow window;
  private final Locator pane;
  private final Tree tree;

  /** For the workbench. */
  public Explorer(EditorWindow window) {
    this.window = window;
    pane =
        Views.builtIn(window, "explorer", "workbench.explorer.fileView", "ControlOrMeta+Shift+E");
    tree = new Tree(window, pane, "explorer");
  }

  /**
   * A file or folder, such as {@code src/app.js}. With several roots, the root's name comes first.
   */
  public TreeItem item(String path) {
    return tree.item(RowName.namesIn(path).toArray(String[]::new));
  }

  /** The names at the top. Folders that share a row read like {@code src/main}. */
  public LiveList labels() {
    return tree.labels();
  }

  /** Double-clicks a file, and waits for its tab. */
  public void open(String path) {
    item(path).dblclick();
    OpenedFile.await(window, path);
  }

  /** The actions in its title, such as {@code $(new-file)}. */
  public Toolbar toolbar() {
    return new Toolbar(window, Views.header(window, pane));
  }

  /** Types into the field that New File, New Folder and Rename open, and presses Enter. */
  public void enterName(String name) {
    Locator field = window.within(pane, "explorer.nameField");
    field.fill(name);
    field.press("Enter");
    field.assertThat().isHidden();
  }

  @Override
  public String toString() {
    return pane.toString();
  }
}
