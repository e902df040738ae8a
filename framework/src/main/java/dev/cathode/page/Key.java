package dev.cathode.page;

/**
 * A key as a keyboard event describes it.
 *
 * @param key its meaning, such as {@code a} or {@code Enter}
 * @param shifted its meaning while Shift is held
 * @param code its place on the keyboard, such as {@code KeyA}; empty if it has none
 */
record Key(String key, String shifted, String code, int keyCode) {
  static final int ALT = 1;
  static final int CONTROL = 2;
  static final int META = 4;
  static final int SHIFT = 8;

  int modifierBit() {
    return switch (key) {
      case "Alt" -> ALT;
      case "Control" -> CONTROL;
      case "Meta" -> META;
      case "Shift" -> SHIFT;
      default -> 0;
    };
  }
}
