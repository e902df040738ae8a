package dev.cathode.vscode.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Views;

/** The Output view. Each use reveals it if it is hidden. */
public final class OutputView {
  private final EditorWindow window;
  private final Locator pane;

  /** For the workbench. */
  public OutputView(EditorWindow window) {
    this.window = window;
    String[] shortcut =
        Platform.current() == Platform.LINUX
            ? new String[] {"Control+K", "Control+H"}
            : new String[] {"ControlOrMeta+Shift+U"};
    pane = Views.builtIn(window, "output", "workbench.panel.output", shortcut);
  }

  /** The names in the drop-down list. */
  public LiveList channels() {
    Locator names = chooser().locator(window.selectors().css("output.channel"));
    return new LiveList(window.driver(), "the channels of " + this, names::allTextContents);
  }

  /** Switches to a channel. */
  public void select(String channel) {
    chooser().selectOption(channel);
    if (window.bridge().exists()) {
      window.bridge().call("parts.settle");
    }
  }

  /**
   * All the text of the channel that is shown, read without the clipboard.
   *
   * @throws CathodeException in an editor that was attached to: use {@link #visibleLines()}
   */
  public LiveText text() {
    if (!window.bridge().exists()) {
      throw Bridge.missingFor("Reading more of the Output view than its visibleLines()");
    }
    return new LiveText(
        window.driver(),
        "the text of " + this,
        () -> {
          pane.waitFor();
          JsonNode text = window.bridge().call("parts.outputText");
          if (!text.isTextual()) {
            throw new NotYet("it showed no channel");
          }
          return text.asText();
        });
  }

  /** The lines that are on the screen, which are the last unless the view was scrolled. */
  public Locator visibleLines() {
    return pane.locator(window.selectors().css("output.line"));
  }

  /** The actions in its title, such as {@code $(clear-all)}. */
  public Toolbar toolbar() {
    return new Toolbar(window, Views.header(window, pane));
  }

  private Locator chooser() {
    return Views.header(window, pane).locator(window.selectors().css("output.channels"));
  }

  @Override
  public String toString() {
    return pane.toString();
  }
}
