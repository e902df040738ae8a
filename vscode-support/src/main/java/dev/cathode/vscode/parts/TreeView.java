package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
import dev.cathode.vscode.internal.window.Views;

/** A view that holds a tree, wherever it is. Each use reveals it if it is hidden. */
public final class TreeView extends Tree {
  private final EditorWindow window;
  private final Locator pane;

  /** For the workbench. */
  public TreeView(EditorWindow window, String id) {
    super(window, Views.pane(window, id), "list");
    this.window = window;
    this.pane = list.container();
  }

  /** The view's whole pane. */
  public Locator element() {
    return pane;
  }

  /** The actions in its title. */
  public Toolbar toolbar() {
    return new Toolbar(window, Views.header(window, pane));
  }

  /** The message that the extension shows above the tree. */
  public Locator message() {
    return Piece.of(pane, "message", window.selectors().css("view.message"));
  }

  /** The welcome content, which shows while the tree is empty. */
  public Locator welcome() {
    return Piece.of(pane, "welcome", window.selectors().css("view.welcome"));
  }

  /** A button or link in the welcome content. */
  public Locator welcomeAction(String label) {
    return new Controls(window, welcome(), "welcome").named(label);
  }
}
