package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.QuickInputState;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.Shortcuts;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.List;
import java.util.Optional;

/** Types into the field behind the palette and Quick Open, whose first character sets its mode. */
final class QuickAccess {
  private static final String COMMANDS = ">";

  private final EditorWindow window;
  private final VirtualList list;
  private final String text;

  private final Reasking reasking = new Reasking();

  /** Its shortcut saves listing all commands first, but would choose a file if pressed twice. */
  private boolean tryGoToFile;

  private QuickAccess(EditorWindow window, String text) {
    this.window = window;
    this.list = new VirtualList(window, window.locator("quickInput.list"), "quickInput");
    this.text = text;
    this.tryGoToFile = !text.startsWith(COMMANDS);
  }

  static QuickAccess forCommands(EditorWindow window, String text) {
    return new QuickAccess(window, COMMANDS + text);
  }

  static QuickAccess forText(EditorWindow window, String text) {
    return new QuickAccess(window, text);
  }

  static QuickAccess forFiles(EditorWindow window, String text) {
    // A path that starts like another mode, such as "@types", would switch to it.
    return new QuickAccess(
        window, text.matches("(?s)([^\\w/\\\\.].*|\\w+ .*)") ? " " + text : text);
  }

  /** One attempt to open it, type the text and click a row. Whatever closes it is survived. */
  void click(RowName row) {
    if (reasking.isDue() && value().filter(text::equals).isPresent()) {
      window.locator("quickInput.field").press("Escape");
    }
    type();
    new TreeItem(list, List.of(row)).click();
  }

  /** One attempt to open it and type the text. */
  void type() {
    Optional<String> shown = value();
    if (shown.filter(text::equals).isPresent()) {
      return;
    }
    if (shown.isEmpty() && tryGoToFile) {
      tryGoToFile = false;
      open("ControlOrMeta+P", "");
    } else if (shown.filter(value -> value.startsWith(COMMANDS)).isEmpty()) {
      open("F1", COMMANDS);
    }
    window.locator("quickInput.field").fill(text);
  }

  private void open(String chord, String mode) {
    Shortcuts.press(window, chord);
    if (value().filter(value -> value.startsWith(mode)).isEmpty()) {
      Locator dialog = window.locator("dialog.root");
      throw new NotYet(
          dialog.isVisible()
              ? "a modal dialog was open: " + Phrases.quote(dialog.innerText())
              : chord + " did not open it");
    }
  }

  private Optional<String> value() {
    return QuickInputState.in(window).map(QuickInputState::value);
  }
}
