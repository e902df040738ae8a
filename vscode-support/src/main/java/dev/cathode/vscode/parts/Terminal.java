package dev.cathode.vscode.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.page.Searchable;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Views;

/** A terminal in the panel. Each use reveals it if it is hidden. */
public final class Terminal {
  private static final Script BUFFER =
      Script.unshared(Terminal.class, "/dev/cathode/vscode/internal/window/terminal.js");

  private final EditorWindow window;
  private final Locator screen;

  private Terminal(EditorWindow window, Searchable around) {
    this.window = window;
    this.screen = window.within(around, "terminal.active");
  }

  /** For the workbench: the active terminal, which VS Code starts if there is none. */
  public static Terminal active(EditorWindow window) {
    return new Terminal(window, Views.builtIn(window, "terminal", "terminal", "Control+`"));
  }

  /** For the workbench: the newest terminal with this name. */
  public static Terminal named(EditorWindow window, String name) {
    if (!window.bridge().exists()) {
      throw Bridge.missingFor("Finding a terminal by its name");
    }
    Runnable show =
        () -> {
          JsonNode others = window.bridge().call("parts.showTerminal", name);
          if (others.isArray()) {
            throw new NotYet(
                Phrases.quote(name)
                    + " was not shown, and the terminals were "
                    + Json.texts(others));
          }
        };
    return new Terminal(window, window.within(window.preparedBy(show), "terminal.content"));
  }

  public Locator element() {
    return screen;
  }

  /** Types a line and presses Enter. It does not wait for the command's end. */
  public void run(String line) {
    type(line);
    press("Enter");
  }

  public void type(String text) {
    field().pressSequentially(text);
  }

  /** Presses a key or a chord, such as {@code Control+C}. */
  public void press(String keys) {
    field().press(keys);
  }

  /**
   * The screen and the scrollback, without colours and with wrapped lines joined. A blank terminal
   * counts as one that is still starting.
   */
  public LiveText text() {
    return new LiveText(
        window.driver(),
        "the text of the terminal",
        () -> {
          screen.waitFor();
          JsonNode text = askBuffer("text");
          if (!text.isTextual() || text.asText().isEmpty()) {
            throw new NotYet("it had printed nothing");
          }
          return text.asText();
        },
        this::requireRoom);
  }

  private void requireRoom() {
    if (askBuffer("isFull").asBoolean()) {
      throw new CathodeException(
          "The terminal's scrollback is full and has lost its oldest lines, so its text proves no absence. Clear it first, or raise terminal.integrated.scrollback.");
    }
  }

  private JsonNode askBuffer(String function) {
    String css = window.selectors().css("terminal.active");
    return Place.of(window.page()).mainWorld().call(BUFFER, function, css);
  }

  private Locator field() {
    return window.within(screen, "terminal.field");
  }

  @Override
  public String toString() {
    return screen.toString();
  }
}
