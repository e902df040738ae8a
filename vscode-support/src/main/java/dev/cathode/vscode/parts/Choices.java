package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Box;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.function.Supplier;

/**
 * The completions or code actions at a text editor's cursor, also those that are out of view. A
 * wait asks VS Code again now and then, since an extension may still be starting.
 */
public final class Choices {
  private final Popup popup;
  private final EditorWindow window;
  private final VirtualList list;

  Choices(Popup popup) {
    this.popup = popup;
    this.window = popup.window;
    this.list = new VirtualList(window, popup.element, popup.kind);
  }

  /** The labels, once there are any. */
  public LiveList labels() {
    return new LiveList(window.driver(), "the items of " + this, popup.reasking(list::labels));
  }

  /** An item, to assert on its row or description. */
  public TreeItem item(String label) {
    return new TreeItem(list, RowName.path(label));
  }

  /** Clicks the item with exactly this label. */
  public void select(String label) {
    Supplier<Box> place = popup.reasking(() -> item(label).row().boundingBox());
    Steps.retried(
        window,
        "Choose " + Phrases.quote(label) + " in " + this,
        this,
        "to offer " + Phrases.quote(label),
        () -> {
          // VS Code covers the list of code actions until the mouse has moved.
          Box row = place.get();
          window.page().mouse().move(row.x() + row.width() / 2, row.y() + row.height() / 2);
          item(label).click();
        });
  }

  public void close() {
    popup.close();
  }

  @Override
  public String toString() {
    return popup.toString();
  }
}
