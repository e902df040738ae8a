package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.Views;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.List;

/**
 * The changes in the Source Control view, shown as a list. Groups are named by the label that their
 * provider gives them. Each use reveals the view if it is hidden.
 */
public final class SourceControl {
  private final VirtualList list;
  private final TreeItem top;

  /** For the workbench. */
  public SourceControl(EditorWindow window) {
    this(
        new VirtualList(
            window, Views.builtIn(window, "scm", "workbench.scm", "Control+Shift+G"), "scm"),
        List.of());
  }

  private SourceControl(VirtualList list, List<RowName> path) {
    this.list = list;
    this.top = new TreeItem(list, path);
  }

  /** One repository, while the view shows several. */
  public SourceControl repository(String name) {
    return new SourceControl(list, RowName.path(name));
  }

  /** The labels of the groups, or of the repositories while there are several. */
  public LiveList groups() {
    return top.children();
  }

  /** A group. Its children are the names of its files. */
  public TreeItem group(String label) {
    return top.child(label);
  }

  /** A file in a group, given relative to the workspace. A click opens its changes. */
  public TreeItem file(String group, String path) {
    return group(group).child(RowName.ofFile(path));
  }

  /** The actions in the view's title. */
  public Toolbar toolbar() {
    return new Toolbar(list.window(), Views.header(list.window(), list.container()));
  }

  /** Replaces the message. */
  public void setMessage(String message) {
    Steps.retried(
        list.window(),
        "Write the message " + Phrases.quote(message),
        this,
        "to take a message",
        () -> {
          messageField().press("ControlOrMeta+A");
          messageField().press("Backspace");
          list.window().page().keyboard().insertText(message);
        });
  }

  /** Writes a message and accepts it, which for Git commits. It does not wait for the commit. */
  public void commit(String message) {
    setMessage(message);
    messageField().press("ControlOrMeta+Enter");
  }

  private Locator messageField() {
    Selectors selectors = list.window().selectors();
    return top.child(RowName.having(selectors.css("scm.input")))
        .row()
        .locator(selectors.css("scm.field"));
  }

  @Override
  public String toString() {
    return list.toString();
  }
}
