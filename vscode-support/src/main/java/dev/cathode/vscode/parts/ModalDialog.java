package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.page.LocatorAssert;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
import org.assertj.core.api.AssertProvider;

/** The dialog that blocks the window, such as that of a message with {@code modal: true}. */
public final class ModalDialog implements AssertProvider<LocatorAssert> {
  private final EditorWindow window;
  private final Locator root;
  private final Controls buttons;

  /** For the workbench. */
  public ModalDialog(EditorWindow window) {
    this.window = window;
    this.root = window.locator("dialog.root");
    this.buttons = new Controls(window, root, "dialog");
  }

  public Locator element() {
    return root;
  }

  public Locator message() {
    // Without a detail, VS Code puts the message in the place of one.
    return window.within(root, "dialog.message").first();
  }

  /** The smaller text under the message. */
  public Locator detail() {
    return Piece.of(root, "detail", window.selectors().css("dialog.detail"));
  }

  /** The checkbox that some of VS Code's own dialogs have. */
  public Locator checkbox() {
    return Piece.of(root, "checkbox", window.selectors().css("dialog.checkbox"));
  }

  /** The labels of the buttons, in an order that depends on the operating system. */
  public LiveList buttons() {
    return new LiveList(window.driver(), "the buttons of " + this, buttons::names);
  }

  /** Clicks the button with this whole label. */
  public void click(String label) {
    buttons.named(label).click();
  }

  /** Clicks the main button, whatever its label. */
  public void accept() {
    window.within(root, "dialog.primary").click();
  }

  /** Cancels it, as Escape does. */
  public void dismiss() {
    window.within(root, "dialog.close").click();
  }

  @Override
  public LocatorAssert assertThat() {
    return root.assertThat();
  }

  @Override
  public String toString() {
    return "the modal dialog in " + window.page();
  }
}
