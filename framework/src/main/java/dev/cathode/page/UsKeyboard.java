package dev.cathode.page;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The keys of a US keyboard, by the characters and names that users write. */
final class UsKeyboard {
  private static final Map<String, Key> BY_CHARACTER = new HashMap<>();
  private static final Map<String, Key> BY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    for (char upper = 'A'; upper <= 'Z'; upper++) {
      printable("Key" + upper, upper, Character.toLowerCase(upper), upper);
    }
    for (char digit = '0'; digit <= '9'; digit++) {
      printable("Digit" + digit, digit, digit, ")!@#$%^&*(".charAt(digit - '0'));
    }
    printable("Space", 32, ' ', ' ');
    printable("Semicolon", 186, ';', ':');
    printable("Equal", 187, '=', '+');
    printable("Comma", 188, ',', '<');
    printable("Minus", 189, '-', '_');
    printable("Period", 190, '.', '>');
    printable("Slash", 191, '/', '?');
    printable("Backquote", 192, '`', '~');
    printable("BracketLeft", 219, '[', '{');
    printable("Backslash", 220, '\\', '|');
    printable("BracketRight", 221, ']', '}');
    printable("Quote", 222, '\'', '"');
    for (int number = 1; number <= 24; number++) {
      named("F" + number, 111 + number);
    }
    named("Backspace", 8);
    named("Tab", 9);
    named("Enter", 13, "Return");
    named("Pause", 19);
    named("CapsLock", 20);
    named("Escape", 27, "Esc");
    named("PageUp", 33);
    named("PageDown", 34);
    named("End", 35);
    named("Home", 36);
    named("ArrowLeft", 37, "Left");
    named("ArrowUp", 38, "Up");
    named("ArrowRight", 39, "Right");
    named("ArrowDown", 40, "Down");
    named("Insert", 45);
    named("Delete", 46, "Del");
    named("ContextMenu", 93);
    register(new Key("Shift", "Shift", "ShiftLeft", 16));
    register(new Key("Control", "Control", "ControlLeft", 17), "Ctrl");
    register(new Key("Alt", "Alt", "AltLeft", 18), "Option");
    register(new Key("Meta", "Meta", "MetaLeft", 91), "Cmd", "Command");
    BY_CHARACTER.put("\n", Objects.requireNonNull(BY_NAME.get("Enter")));
  }

  private UsKeyboard() {}

  private static void printable(String code, int keyCode, char plain, char shifted) {
    String upper = String.valueOf(shifted);
    Key key = new Key(String.valueOf(plain), upper, code, keyCode);
    BY_CHARACTER.put(upper, new Key(upper, upper, code, keyCode));
    BY_CHARACTER.put(key.key(), key);
    BY_NAME.put(code, key);
  }

  private static void named(String name, int keyCode, String... aliases) {
    register(new Key(name, name, name, keyCode), aliases);
  }

  private static void register(Key key, String... aliases) {
    BY_NAME.put(key.key(), key);
    BY_NAME.put(key.code(), key);
    Stream.of(aliases).forEach(alias -> BY_NAME.put(alias, key));
  }

  /** The key that types a character. One that no US key has is sent with no place or key code. */
  static Key typing(int codePoint) {
    String character = Character.toString(codePoint);
    return BY_CHARACTER.getOrDefault(character, new Key(character, character, "", 0));
  }

  /** One key for each character; a line break of any kind is Enter. */
  static List<Key> typing(String text) {
    return text.replaceAll("\r\n?", "\n").codePoints().mapToObj(UsKeyboard::typing).toList();
  }

  static Key named(String name) {
    if (name.codePointCount(0, name.length()) == 1) {
      return typing(name.codePointAt(0));
    }
    Key key = BY_NAME.get(name);
    if (key == null) {
      throw new CathodeException(
          "There is no key "
              + Phrases.quote(name)
              + ". Did you mean "
              + Phrases.byLikeness(name, BY_NAME.keySet()).get(0)
              + "? To type text, use pressSequentially or keyboard().type.");
    }
    return key;
  }
}
