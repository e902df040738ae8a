package dev.cathode.vscode.parts;

import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.util.List;
import java.util.function.Supplier;

/** What a shortcut brings up at a text editor's cursor, filled by the extensions active by then. */
final class Popup {
  final EditorWindow window;
  final String kind;
  final Locator element;
  private final CodeEditor editor;
  private final List<String> chords;

  private Popup(CodeEditor editor, String kind, List<String> chords) {
    this.window = editor.window();
    this.editor = editor;
    this.kind = kind;
    this.chords = chords;
    this.element = window.locator(kind + ".root").filter(Filter.visible());
  }

  /**
   * Presses the shortcut.
   *
   * @param kind the part of {@code selectors.json} that gives its {@code root}
   */
  static Popup open(CodeEditor editor, String kind, String... chords) {
    Popup popup = new Popup(editor, kind, List.of(chords));
    Steps.retried(popup.window, "Ask for " + popup, editor, "to take keys", popup::ask);
    return popup;
  }

  /** Makes a look at it ask anew from time to time, for as long as a wait repeats that look. */
  <T> Supplier<T> reasking(Supplier<T> look) {
    Reasking reasking = new Reasking();
    return () -> {
      if (reasking.isDue()) {
        ask();
      }
      if (element.count() == 0) {
        throw new NotYet("nothing had come up");
      }
      return look.get();
    };
  }

  void close() {
    window.driver().step("Close " + this, () -> dismiss());
    element.assertThat().hasCount(0);
  }

  /** The shortcut means something else while the popup is open. */
  private void ask() {
    dismiss();
    chords.forEach(editor.field()::press);
  }

  private void dismiss() {
    if (element.count() > 0) {
      window.page().keyboard().press("Escape");
    }
  }

  @Override
  public String toString() {
    return "the " + kind + " popup of " + editor;
  }
}
