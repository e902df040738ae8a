package dev.cathode.page;

import dev.cathode.internal.driver.Target;
import java.util.EnumSet;
import java.util.Set;

/** Where a window's mouse is, and which buttons and modifiers are held. */
final class InputState {
  Point position = new Point(0, 0);
  final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
  int modifiers;

  private InputState() {}

  static InputState of(Target window) {
    return window.state(InputState.class, InputState::new);
  }
}
