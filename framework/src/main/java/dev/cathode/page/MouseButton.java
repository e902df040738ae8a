package dev.cathode.page;

import java.util.Locale;

/** A button of the mouse. */
public enum MouseButton {
  LEFT(1),
  RIGHT(2),
  MIDDLE(4);

  private final int bit;

  MouseButton(int bit) {
    this.bit = bit;
  }

  int bit() {
    return bit;
  }

  String protocolName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
