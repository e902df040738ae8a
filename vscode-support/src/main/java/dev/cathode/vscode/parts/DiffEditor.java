package dev.cathode.vscode.parts;

import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;

/** Two texts compared, side by side or inline. */
public final class DiffEditor {
  private final EditorWindow window;
  private final EditorGroup group;

  DiffEditor(EditorWindow window, EditorGroup group) {
    this.window = window;
    this.group = group;
  }

  /** The left side. */
  public TextEditor original() {
    return new TextEditor(CodeEditor.in(window, group.element, "original"));
  }

  /** The right side. */
  public TextEditor modified() {
    return new TextEditor(CodeEditor.in(window, group.element, "modified"));
  }

  /** Moves the cursor of the right side to the next change. */
  public void nextChange() {
    group.toolbar().click("$(diff-editor-next-change)");
  }

  public void previousChange() {
    group.toolbar().click("$(diff-editor-previous-change)");
  }

  @Override
  public String toString() {
    return "the diff editor in " + group;
  }
}
