package dev.cathode.page;

import dev.cathode.internal.support.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to click, immutable. Start from {@link #left()}, {@link #right()} or {@link #middle()}. */
public final class ClickOptions {
  private final MouseButton button;
  private final int clickCount;
  private final List<Key> modifiers;
  private final @Nullable Point position;

  private ClickOptions(
      MouseButton button, int clickCount, List<Key> modifiers, @Nullable Point position) {
    this.button = button;
    this.clickCount = clickCount;
    this.modifiers = modifiers;
    this.position = position;
  }

  public static ClickOptions left() {
    return new ClickOptions(MouseButton.LEFT, 1, List.of(), null);
  }

  public static ClickOptions right() {
    return new ClickOptions(MouseButton.RIGHT, 1, List.of(), null);
  }

  public static ClickOptions middle() {
    return new ClickOptions(MouseButton.MIDDLE, 1, List.of(), null);
  }

  /** 2 for a double click, 3 for a triple click. */
  public ClickOptions withClickCount(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("The click count is at least 1, not " + count);
    }
    return new ClickOptions(button, count, modifiers, position);
  }

  /** Keys to hold, such as {@code "Shift"} or {@code "ControlOrMeta+Alt"}. */
  public ClickOptions withModifiers(String keys) {
    return new ClickOptions(button, clickCount, Chords.parse(keys, Platform.current()), position);
  }

  /** Where to click, from the element's top left corner, instead of in its middle. */
  public ClickOptions withPosition(double x, double y) {
    return new ClickOptions(button, clickCount, modifiers, new Point(x, y));
  }

  MouseButton button() {
    return button;
  }

  int clickCount() {
    return clickCount;
  }

  List<Key> modifiers() {
    return modifiers;
  }

  @Nullable Point position() {
    return position;
  }

  String verb() {
    return button == MouseButton.RIGHT
        ? "Right-click"
        : button == MouseButton.MIDDLE
            ? "Middle-click"
            : clickCount == 2 ? "Double-click" : "Click";
  }
}
