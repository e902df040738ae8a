package dev.cathode.page;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Platform;
import java.util.List;

/**
 * A window's keyboard. Keys go to whatever has the focus, with no waiting and no checks.
 *
 * <p>A key is a character or a name such as {@code Enter}, {@code ArrowDown} or {@code F5}. A chord
 * joins keys with {@code +}; {@code ControlOrMeta} is Command on macOS and Control elsewhere.
 */
public final class Keyboard {
  private final RawInput input;

  Keyboard(Place place) {
    input = new RawInput(place);
  }

  /** Presses and releases a key or a chord. */
  public void press(String keys) {
    List<Key> chord = Chords.parse(keys, Platform.current());
    input.send("Press " + keys, events -> events.press(chord));
  }

  /** Holds a key down. A modifier then applies to later keys and clicks. */
  public void down(String key) {
    List<Key> chord = Chords.parse(key, Platform.current());
    input.send("Hold " + key, events -> chord.forEach(events::keyDown));
  }

  /** Releases a key. */
  public void up(String key) {
    List<Key> chord = Chords.parse(key, Platform.current());
    input.send("Release " + key, events -> chord.forEach(events::keyUp));
  }

  /** Presses one key for each character, in any script. There are no composition events. */
  public void type(String text) {
    input.send("Type " + length(text), events -> events.type(UsKeyboard.typing(text)));
  }

  /** Enters the text at once, as an input method commits it, with no key events. */
  public void insertText(String text) {
    input.send("Insert " + length(text), events -> events.insertText(text));
  }

  /** The text stays out of the timeline, since what has the focus may be a password field. */
  private static String length(String text) {
    return text.codePointCount(0, text.length()) + " characters";
  }
}
