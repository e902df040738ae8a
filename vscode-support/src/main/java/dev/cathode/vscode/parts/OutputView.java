package dev.cathode.vscode.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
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
    Locator names = Piece.of(chooser(), "channels", window.selectors().css("output.channel"));
    return new LiveList(window.driver(), "the channels of " + this, names::allTextContents);
  }

  /** Switches to a channel. */
  public void select(String channel) {
    if (!window.bridge().exists()) {
      chooser().selectOption(channel);
      return;
    }
    String before = chooser().inputValue();
    JsonNode left =
        window.driver().until(new Expectation(toString(), "to be shown"), this::shown).path("uri");
    chooser().selectOption(channel);
    // The old channel's text stays until the new one's has been loaded.
    Steps.await(
        window,
        this,
        "to show the channel " + Phrases.quote(channel),
        () -> {
          if (!before.equals(channel) && shown().path("uri").equals(left)) {
            throw new NotYet("it still showed " + Phrases.quote(before));
          }
        });
  }

  /**
   * All the text of the channel that is shown, read without the clipboard.
   *
   * @throws dev.cathode.CathodeException in an editor that was attached to: use {@link
   *     #visibleLines()}
   */
  public LiveText text() {
    if (!window.bridge().exists()) {
      throw Bridge.missingFor("Reading more of the Output view than its visibleLines()");
    }
    return new LiveText(
        window.driver(), "the text of " + this, () -> shown().path("text").asText());
  }

  /** The lines that are on the screen, which are the last unless the view was scrolled. */
  public Locator visibleLines() {
    return Piece.of(pane, "visibleLines", window.selectors().css("output.line"));
  }

  /** The actions in its title, such as {@code $(clear-all)}. */
  public Toolbar toolbar() {
    return new Toolbar(window, Views.header(window, pane));
  }

  private JsonNode shown() {
    pane.waitFor();
    JsonNode document = window.bridge().call("parts.shownOutput");
    if (!document.isObject()) {
      throw new NotYet("it showed no channel");
    }
    return document;
  }

  private Locator chooser() {
    return window.within(Views.header(window, pane), "output.channels");
  }

  @Override
  public String toString() {
    return pane.toString();
  }
}
