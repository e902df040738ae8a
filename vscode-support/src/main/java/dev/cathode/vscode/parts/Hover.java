package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;

/** The hover at a text editor's cursor. */
public final class Hover {
  private final Popup popup;

  Hover(Popup popup) {
    this.popup = popup;
  }

  /** What it shows. A wait asks VS Code again now and then, as an extension may be starting. */
  public LiveText text() {
    return new LiveText(
        popup.window.driver(),
        "the text of " + this,
        popup.reasking(() -> popup.element.innerText().strip()));
  }

  /** The hover's element, to find links and rendered Markdown in. */
  public Locator element() {
    return popup.element;
  }

  public void close() {
    popup.close();
  }

  @Override
  public String toString() {
    return popup.toString();
  }
}
