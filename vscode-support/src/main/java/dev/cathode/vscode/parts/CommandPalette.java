package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;

/** The command palette, used as a person uses it. */
public final class CommandPalette {
  private final EditorWindow window;

  /** For the workbench. */
  public CommandPalette(EditorWindow window) {
    this.window = window;
  }

  /**
   * Runs the command with exactly this title, such as {@code Git: Commit}, and never a similar one.
   * It does not wait for the command's end.
   */
  public void run(String title) {
    run(RowName.of(title));
  }

  /**
   * Of several commands with one title, runs the one with this id, which VS Code shows beside it.
   */
  public void run(String title, String commandId) {
    run(RowName.described(title, commandId));
  }

  /** Opens the palette with this text, and leaves it open for a look at what it offers. */
  public QuickPick search(String text) {
    QuickAccess palette = QuickAccess.forCommands(window, text);
    Steps.retried(
        window, "Search the palette for " + Phrases.quote(text), this, "to open", palette::type);
    return new QuickPick(window);
  }

  private void run(RowName command) {
    QuickAccess palette = QuickAccess.forCommands(window, command.label());
    Steps.retried(
        window,
        "Run " + command + " from the palette",
        this,
        "to offer " + command,
        () -> palette.click(command));
  }

  @Override
  public String toString() {
    return "the command palette in " + window.page();
  }
}
