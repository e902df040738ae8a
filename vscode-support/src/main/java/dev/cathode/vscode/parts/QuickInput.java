package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;

/** What quick picks and input boxes share: VS Code shows both in one widget. */
public abstract sealed class QuickInput permits QuickPick, InputBox {
  final EditorWindow window;
  final Locator root;

  QuickInput(EditorWindow window, Locator root) {
    this.window = window;
    this.root = root;
  }

  /** The whole widget. */
  public Locator element() {
    return window.locator("quickInput.root");
  }

  public Locator title() {
    return Piece.of(root, "title", window.selectors().css("quickInput.title"));
  }

  /** The text field, with its value and its {@code placeholder}. */
  public Locator field() {
    return piece("field");
  }

  /** The buttons in its title. */
  public Toolbar toolbar() {
    return new Toolbar(window, piece("titleBar"));
  }

  /** Replaces the text in the field. */
  public void fill(String text) {
    field().fill(text);
  }

  /** Presses Escape, and waits until the extension has heard of it. */
  public void cancel() {
    field().press("Escape");
    settle();
  }

  Locator piece(String key) {
    return window.within(root, "quickInput." + key);
  }

  /** Keeps the answer to the next question of a series from going to the one just answered. */
  void settle() {
    Steps.settle(window);
  }
}
