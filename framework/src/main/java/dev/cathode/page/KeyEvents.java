package dev.cathode.page;

import dev.cathode.internal.support.Platform;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parameters of {@code Input.dispatchKeyEvent}. */
final class KeyEvents {
  /** On macOS the system turns shortcuts into editing commands, and synthetic keys bypass it. */
  private static final Map<String, String> MAC_COMMANDS =
      Map.of(
          "Meta+KeyA", "selectAll",
          "Meta+KeyC", "copy",
          "Meta+KeyX", "cut",
          "Meta+KeyV", "paste",
          "Meta+KeyZ", "undo",
          "Shift+Meta+KeyZ", "redo",
          "Meta+Backspace", "deleteToBeginningOfLine",
          "Alt+Backspace", "deleteWordBackward",
          "Backspace", "deleteBackward",
          "Delete", "deleteForward");

  /** With Shift, each of these extends the selection. */
  private static final Map<String, String> MAC_MOVES =
      Map.of(
          "ArrowLeft", "moveLeft",
          "ArrowRight", "moveRight",
          "ArrowUp", "moveUp",
          "ArrowDown", "moveDown",
          "Alt+ArrowLeft", "moveWordLeft",
          "Alt+ArrowRight", "moveWordRight",
          "Meta+ArrowLeft", "moveToLeftEndOfLine",
          "Meta+ArrowRight", "moveToRightEndOfLine",
          "Meta+ArrowUp", "moveToBeginningOfDocument",
          "Meta+ArrowDown", "moveToEndOfDocument");

  private KeyEvents() {}

  static Map<String, Object> down(Key key, int modifiers, Platform platform) {
    Map<String, Object> event = up(key, modifiers);
    String meaning = meaning(key, modifiers);
    String text = meaning.equals("Enter") ? "\r" : meaning;
    boolean types = text.codePointCount(0, text.length()) == 1 && (modifiers & ~Key.SHIFT) == 0;
    event.put("type", types ? "keyDown" : "rawKeyDown");
    if (types) {
      event.put("text", text);
      event.put("unmodifiedText", text);
    }
    if (platform == Platform.MAC) {
      macCommand(key, modifiers).ifPresent(command -> event.put("commands", List.of(command)));
    }
    return event;
  }

  static Map<String, Object> up(Key key, int modifiers) {
    Map<String, Object> event = new HashMap<>();
    event.put("type", "keyUp");
    event.put("key", meaning(key, modifiers));
    event.put("code", key.code());
    event.put("windowsVirtualKeyCode", key.keyCode());
    event.put("modifiers", modifiers);
    if (key.modifierBit() != 0) {
      event.put("location", 1);
    }
    return event;
  }

  private static String meaning(Key key, int modifiers) {
    return (modifiers & Key.SHIFT) == 0 ? key.key() : key.shifted();
  }

  private static Optional<String> macCommand(Key key, int modifiers) {
    String chord =
        ((modifiers & Key.CONTROL) == 0 ? "" : "Control+")
            + ((modifiers & Key.ALT) == 0 ? "" : "Alt+")
            + ((modifiers & Key.META) == 0 ? "" : "Meta+")
            + key.code();
    boolean shift = (modifiers & Key.SHIFT) != 0;
    return Optional.ofNullable(MAC_MOVES.get(chord))
        .map(move -> shift ? move + "AndModifySelection" : move)
        .or(() -> Optional.ofNullable(MAC_COMMANDS.get(shift ? "Shift+" + chord : chord)));
  }
}
