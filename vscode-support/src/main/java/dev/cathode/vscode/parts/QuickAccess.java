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
import java.util.function.Predicate;

/** Types into the field behind the palette and Quick Open, whose first character sets its mode. */
final class QuickAccess {
  private static final String COMMANDS = ">";

  private final EditorWindow window;
  private final VirtualList list;
  private final String text;

  private final Reasking reasking = new Reasking();

  private QuickAccess(EditorWindow window, String text) {
    this.window = window;
    this.list = new VirtualList(window, window.locator("quickInput.list"), "quickInput");
    this.text = text;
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
    if (reasking.isDue() && shows(text::equals)) {
      window.locator("quickInput.field").press("Escape");
    }
    type();
    new TreeItem(list, List.of(row)).click();
  }

  /** One attempt to open it and type the text. */
  void type() {
    if (shows(text::equals)) {
      return;
    }
    if (!shows(value -> value.startsWith(COMMANDS))) {
      // Quick Open's own shortcut would choose a file if it were pressed twice.
      Shortcuts.press(window, "F1");
    }
    if (!shows(value -> value.startsWith(COMMANDS))) {
      Locator dialog = window.locator("dialog.root");
      throw new NotYet(
          dialog.isVisible()
              ? "a modal dialog was open: " + Phrases.quote(dialog.innerText())
              : "F1 did not open it");
    }
    window.locator("quickInput.field").fill(text);
  }

  private boolean shows(Predicate<String> value) {
    return QuickInputState.in(window).map(QuickInputState::value).filter(value).isPresent();
  }
}
