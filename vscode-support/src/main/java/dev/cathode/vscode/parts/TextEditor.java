package dev.cathode.vscode.parts;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.util.List;

/**
 * A text editor. Lines and columns count from 1, and a column is a UTF-16 unit.
 *
 * <p>Reading, {@link #setText}, {@link #insert} and placing the cursor go through the bridge and
 * leave the focus and the clipboard alone. All else takes real keys and clicks.
 */
public final class TextEditor {
  private final CodeEditor editor;
  private final EditorWindow window;

  TextEditor(CodeEditor editor) {
    this.editor = editor;
    this.window = editor.window();
  }

  /** The exact whole text, with unsaved changes and with its own line endings. */
  public LiveText text() {
    window.bridgeFor("Reading more of an editor than its visibleText()");
    return read("text", "the text");
  }

  /** The lines that are drawn, as they look: wrapped, with inlay hints, and tabs as spaces. */
  public LiveText visibleText() {
    return new LiveText(window.driver(), "the visible text of " + this, editor::visibleText);
  }

  /** The language's id, such as {@code javascript}. */
  public LiveText language() {
    return read("language", "the language");
  }

  /** The line and column of the cursor, such as {@code 3:14}. */
  public LiveText cursor() {
    return read("cursor", "the cursor");
  }

  public LiveText selectedText() {
    return read("selectedText", "the selection");
  }

  /**
   * Replaces the whole text with exactly this, and leaves it unsaved with the cursor at its end.
   *
   * @throws CathodeException if the editor is read-only, or the text has mixed line endings
   */
  public void setText(String text) {
    change("Set the text to " + Phrases.quote(text), "to take the text", "setText", text);
  }

  /** Puts text in place of the selection, with no indenting and no closing of brackets. */
  public void insert(String text) {
    change("Insert " + Phrases.quote(text), "to take the text", "insert", text);
  }

  /** Presses a key for each character. VS Code indents, closes brackets and suggests as usual. */
  public void type(String text) {
    editor.field().pressSequentially(text);
  }

  /** Focuses the editor and presses a key or a chord. */
  public void press(String keys) {
    editor.field().press(keys);
  }

  /** Focuses the editor, which makes its group the active one. */
  public void focus() {
    editor.field().focus();
  }

  /** Places the cursor and scrolls to it. */
  public void moveCursor(int line, int column) {
    List<Integer> position = position(line, column);
    String place = line + ":" + column;
    String title = "Move the cursor to " + place;
    if (window.bridge().exists()) {
      change(title, "to have " + place, "selectRange", List.of(position, position));
      return;
    }
    window
        .driver()
        .step(
            title + " in " + this,
            () -> {
              focus();
              new QuickOpen(window).search(":" + place);
              window.locator("quickInput.field").press("Enter");
            });
  }

  /** Places the cursor at the start of a text that occurs once. */
  public void moveCursor(String text) {
    String quoted = quoteSought(text);
    change("Move the cursor to " + quoted, "to contain " + quoted, "selectText", text, true);
  }

  /** Selects a text that occurs once. */
  public void select(String text) {
    String quoted = quoteSought(text);
    change("Select " + quoted, "to contain " + quoted, "selectText", text, false);
  }

  /** Selects from one place up to another, where the cursor then is. */
  public void select(int fromLine, int fromColumn, int toLine, int toColumn) {
    String range = fromLine + ":" + fromColumn + " to " + toLine + ":" + toColumn;
    Object ends = List.of(position(fromLine, fromColumn), position(toLine, toColumn));
    change("Select " + range, "to have " + range, "selectRange", ends);
  }

  /** Presses the shortcut for Save, and waits until the file is written. */
  public void save() {
    window
        .driver()
        .step(
            "Save " + this,
            () -> {
              Steps.await(window, this, "to be shown", this::requireFile);
              press("ControlOrMeta+S");
              Steps.await(window, this, "to be saved", this::requireSaved);
            });
  }

  /** Asks for completions at the cursor. */
  public Choices completions() {
    return new Choices(Popup.open(editor, "completion", "Control+Space"));
  }

  /** Asks for the quick fixes and refactorings at the cursor or selection. */
  public Choices codeActions() {
    return new Choices(Popup.open(editor, "codeAction", "ControlOrMeta+."));
  }

  /** Asks for the hover at the cursor. */
  public Hover hover() {
    return new Hover(Popup.open(editor, "hover", "ControlOrMeta+K", "ControlOrMeta+I"));
  }

  /** Moves the cursor to a line, and gives the CodeLenses above it, named by title or icon. */
  public Toolbar codeLenses(int line) {
    moveCursor(line, 1);
    return new Toolbar(window, editor.lenses(line), "codeLens");
  }

  /** Opens Find and enters the text. */
  public FindWidget find(String text) {
    return FindWidget.open(editor, text);
  }

  /** Opens the context menu at the cursor. */
  public Menu contextMenu() {
    return Menu.openedBy(window, () -> press("Shift+F10"));
  }

  /** Moves the cursor to a line, and presses the key that sets or removes a breakpoint. */
  public void toggleBreakpoint(int line) {
    moveCursor(line, 1);
    press("F9");
  }

  /** The editor's element, to find decorations and widgets in. */
  public Locator element() {
    return editor.element();
  }

  private LiveText read(String operation, String what) {
    window.bridgeFor("Reading " + what + " of an editor");
    return new LiveText(
        window.driver(), what + " of " + this, () -> editor.ask(operation).asText());
  }

  private void change(String title, String goal, String operation, Object... args) {
    window.bridgeFor("The step \"" + title + "\"");
    Steps.retried(window, title + " in " + this, this, goal, () -> editor.ask(operation, args));
  }

  private void requireFile() {
    if (editor.uri().matches("untitled:[^/]*")) {
      throw new CathodeException(
          this
              + " has no file yet, so Save would ask for one. Use press(\"ControlOrMeta+S\") and answer with inputBox().");
    }
  }

  private void requireSaved() {
    if (window.bridge().exists()) {
      editor.ask("requireSaved");
    } else if (window.locator("editorTab.unsavedActive").count() > 0) {
      throw new NotYet("it had unsaved changes");
    }
  }

  private static List<Integer> position(int line, int column) {
    if (line < 1 || column < 1) {
      throw new CathodeException(
          "Lines and columns count from 1, so there is no " + line + ":" + column + ".");
    }
    return List.of(line, column);
  }

  private static String quoteSought(String text) {
    if (text.isEmpty()) {
      throw new CathodeException("An empty text names no place in an editor.");
    }
    return Phrases.quote(text);
  }

  @Override
  public String toString() {
    return editor.toString();
  }
}
