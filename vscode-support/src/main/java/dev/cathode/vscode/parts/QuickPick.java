package dev.cathode.vscode.parts;

import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.stream.Stream;

/** The list that an extension offers to choose from. Items are named by their whole label. */
public final class QuickPick extends QuickInput {
  private final VirtualList list;

  /** For the workbench. */
  public QuickPick(EditorWindow window) {
    super(window, window.locator("quickInput.root"));
    list = new VirtualList(window, piece("list"), "quickInput");
  }

  /** The labels of all items that the text in the field lets through, without separators. */
  public LiveList labels() {
    return new LiveList(
        window.driver(), "the items of the quick pick", list::labels, list::requireLoaded);
  }

  /** An item, for its description, buttons or checkbox. */
  public TreeItem item(String label) {
    return new TreeItem(list, RowName.path(label));
  }

  /** Clicks an item, however far down it is. */
  public void select(String label) {
    item(label).click();
    settle();
  }

  /** Of several items with one label, clicks the one with this description. */
  public void select(String label, String description) {
    item(label).withDescription(description).click();
    settle();
  }

  /** Ticks items where several can be picked. Others stay as they are. */
  public void check(String... labels) {
    Stream.of(labels).forEach(label -> item(label).checkbox().check());
  }

  public void uncheck(String... labels) {
    Stream.of(labels).forEach(label -> item(label).checkbox().uncheck());
  }

  /** Presses Enter, which takes the ticked items, or else the highlighted one. */
  public void accept() {
    field().press("Enter");
    settle();
  }

  @Override
  public String toString() {
    return "the quick pick in " + window.page();
  }
}
