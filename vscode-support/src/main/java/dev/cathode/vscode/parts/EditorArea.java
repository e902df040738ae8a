package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Shortcuts;

/** The middle of the window: its editor groups and their tabs. */
public final class EditorArea extends EditorTabs {
  /** For the workbench. */
  public EditorArea(EditorWindow window) {
    super(window, window.locator("editorArea.root"));
  }

  /** All groups, to assert on their count. */
  public Locator groups() {
    return window.locator("textEditor.group");
  }

  /** A group, counted from 0 as they stand in the window. */
  public EditorGroup group(int index) {
    return new EditorGroup(window, groups().nth(index));
  }

  /** Whichever group is active at each use. */
  public EditorGroup activeGroup() {
    return new EditorGroup(window, window.locator("textEditor.activeGroup"));
  }

  /**
   * Opens a file, given relative to the workspace, as text. Each use of the editor brings it to the
   * front again. In an editor that was attached to, it is the active group's text editor.
   */
  public TextEditor open(String path) {
    return window
        .driver()
        .step(
            "Open " + path + " as text",
            () -> {
              if (window.bridge().exists()) {
                return new TextEditor(CodeEditor.open(window, path));
              }
              new QuickOpen(window).open(path);
              return activeGroup().textEditor();
            });
  }

  /** Opens a diff of two files in the active group. */
  public DiffEditor compare(String original, String modified) {
    Bridge bridge = window.bridgeFor("Opening a diff");
    window
        .driver()
        .step(
            "Compare " + original + " with " + modified,
            () ->
                bridge.call(
                    "editors.compare",
                    bridge.call("files.find", original),
                    bridge.call("files.find", modified)));
    return activeGroup().diffEditor();
  }

  /** Shows the active editor in a new group as well, which becomes the active one. */
  public void split() {
    window
        .driver()
        .step(
            "Split the editor",
            () -> {
              int before = groups().count();
              Shortcuts.run(window, "workbench.action.splitEditor", "ControlOrMeta+\\");
              groups().assertThat().hasCount(before + 1);
            });
  }

  /** Closes all tabs. If some have unsaved changes, it returns with VS Code's question open. */
  public void closeAll() {
    window
        .driver()
        .step(
            "Close all editors",
            () -> {
              // The command would not return before the question is answered.
              Shortcuts.press(window, "ControlOrMeta+K");
              Shortcuts.press(window, "ControlOrMeta+W");
              EditorTab.awaitClosed(window, window.locator("editorTab.item"));
            });
  }

  @Override
  public String toString() {
    return "the editor area in " + window.page();
  }
}
