package dev.cathode.vscode.parts;

import dev.cathode.CathodeException;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.VirtualList;

/** A tree or a list. Items that are out of view or under a collapsed parent are reached as well. */
public class Tree {
  final VirtualList list;

  /** For Cathode's own parts. */
  public Tree(EditorWindow window, Locator container, String kind) {
    list = new VirtualList(window, container, kind);
  }

  /** The item at a path of whole labels from the top, such as {@code item("Fruit", "Apple")}. */
  public TreeItem item(String... path) {
    if (path.length == 0) {
      throw new CathodeException("An item needs a path of at least one label.");
    }
    return new TreeItem(list, RowName.path(path));
  }

  /** The labels of all items at the top. */
  public LiveList labels() {
    return new LiveList(list.window().driver(), "the items of " + this, list::labels);
  }

  @Override
  public String toString() {
    return list.toString();
  }
}
