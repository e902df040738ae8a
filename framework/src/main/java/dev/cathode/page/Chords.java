package dev.cathode.page;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads key chords such as {@code ControlOrMeta+Shift+P} or {@code Control++}. */
final class Chords {
  private static final Pattern PORTABLE =
      Pattern.compile("ControlOrMeta|Mod|CmdOrCtrl|CommandOrControl", Pattern.CASE_INSENSITIVE);

  /** A plus that starts a name is the key of that name. */
  private static final Pattern NAME = Pattern.compile("\\G(\\+|[^+]+)(\\+|\\z)");

  private Chords() {}

  static List<Key> parse(String chord, Platform platform) {
    List<Key> keys = new ArrayList<>();
    Matcher names = NAME.matcher(chord);
    boolean complete = false;
    while (names.find()) {
      String name = names.group(1).isBlank() ? names.group(1) : names.group(1).strip();
      if (PORTABLE.matcher(name).matches()) {
        name = platform == Platform.MAC ? "Meta" : "Control";
      }
      // In Control+A the capital names the key; it does not ask for Shift.
      boolean shortcutLetter = !keys.isEmpty() && name.matches("[A-Z]");
      keys.add(UsKeyboard.named(shortcutLetter ? name.toLowerCase(Locale.ROOT) : name));
      complete = names.group(2).isEmpty();
    }
    if (!complete) {
      throw new CathodeException(
          Phrases.quote(chord)
              + " is not a key or a chord. Write it like Enter or Control+Shift+P.");
    }
    return keys;
  }
}
