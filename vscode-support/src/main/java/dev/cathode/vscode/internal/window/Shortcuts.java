package dev.cathode.vscode.internal.window;

import dev.cathode.internal.script.Script;
import dev.cathode.internal.wait.Expectation;
import java.util.List;
import java.util.stream.Stream;

/** Runs VS Code's own commands in any editor, whatever its display language. */
public final class Shortcuts {
  static final Script QUICK_INPUT =
      Script.isolated(Shortcuts.class, "/dev/cathode/vscode/internal/window/quick-input.js");

  private Shortcuts() {}

  /** Runs a command through the bridge, or without one by its default shortcut. */
  public static void run(EditorWindow window, String command, String... chords) {
    if (window.bridge().exists()) {
      window.bridge().call("commands.execute", command, List.of());
    } else {
      // A terminal would take some of the shortcuts for itself.
      window.driver().until(takesKeys(window), () -> window.call("blur"));
      Stream.of(chords).forEach(window.page().keyboard()::press);
    }
  }

  /** Presses a chord where the focus is, but never in a webview. */
  public static void press(EditorWindow window, String chord) {
    window.driver().until(takesKeys(window), () -> window.call(QUICK_INPUT, "leaveWebview"));
    window.page().keyboard().press(chord);
  }

  private static Expectation takesKeys(EditorWindow window) {
    return new Expectation(window.page().toString(), "to take keys");
  }
}
