package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;

/** A row of tabs, and the editor in front under them. */
public final class EditorGroup extends EditorTabs {
  EditorGroup(EditorWindow window, Locator element) {
    super(window, element);
  }

  /** The title of the tab in front. */
  public LiveText activeTitle() {
    return new LiveText(
        window.driver(),
        "the tab in front in " + this,
        () -> String.join("", tabs.names("textEditor.frontTab")));
  }

  /** Whichever text editor is in front at each use. */
  public TextEditor textEditor() {
    return new TextEditor(CodeEditor.in(window, element, "root"));
  }

  /** Whichever diff is in front at each use. */
  public DiffEditor diffEditor() {
    return new DiffEditor(window, this);
  }

  /** The actions beside the tabs. VS Code shows most of them only in the active group. */
  public Toolbar toolbar() {
    return new Toolbar(window, window.within(element, "editorArea.actions"));
  }

  /** The whole group, for the Settings editor, a notebook or whatever else it shows. */
  public Locator element() {
    return element;
  }

  @Override
  public String toString() {
    return element.toString();
  }
}
