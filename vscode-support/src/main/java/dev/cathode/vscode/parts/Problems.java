package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.Views;
import java.util.List;

/** The Problems view, as a tree. Each use reveals it if it is hidden. */
public final class Problems {
  private final Tree tree;

  /** For the workbench. */
  public Problems(EditorWindow window) {
    Locator pane =
        Views.builtIn(window, "problems", "workbench.panel.markers.view", "ControlOrMeta+Shift+M");
    tree = new Tree(window, pane, "problems");
  }

  /** The names of the files that have problems. */
  public LiveList files() {
    return tree.labels();
  }

  /** A file, given relative to the workspace. Its children are its problems. */
  public TreeItem file(String path) {
    return new TreeItem(tree.list, List.of(RowName.ofFile(path)));
  }

  /** The first line of each message for a file, which must have some. */
  public LiveList messages(String path) {
    return file(path).children();
  }

  /** A problem, by the first line of its message. A click goes to it. */
  public TreeItem problem(String path, String message) {
    return file(path).child(message);
  }

  /** Replaces the text in the filter. */
  public void filter(String text) {
    EditorWindow window = tree.list.window();
    Views.header(window, tree.list.container())
        .locator(window.selectors().css("problems.filter"))
        .fill(text);
  }

  @Override
  public String toString() {
    return tree.toString();
  }
}
