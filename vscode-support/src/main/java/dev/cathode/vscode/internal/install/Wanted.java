package dev.cathode.vscode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Phrases;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The version that a user asks for.
 *
 * @param numbers such as {@code 1.99} or {@code 1.99.3}; empty for the newest release
 */
record Wanted(boolean insiders, String numbers) {
  static final Wanted STABLE = new Wanted(false, "");

  private static final Pattern NUMBERED =
      Pattern.compile("v?(\\d{1,9}\\.\\d{1,9}(?:\\.\\d{1,9})?)(-insiders?)?");

  static Wanted parse(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    Matcher match = NUMBERED.matcher(name);
    if (match.matches()) {
      return new Wanted(match.group(2) != null, match.group(1));
    }
    return switch (name) {
      case "stable" -> STABLE;
      case "insiders", "insider" -> new Wanted(true, "");
      default ->
          throw new LaunchException(
              Phrases.quote(text)
                  + " is not a VS Code version. Write stable, insiders, or one such as 1.99 or"
                  + " 1.114.0.");
    };
  }

  boolean isNewest() {
    return numbers.isEmpty();
  }

  boolean isWhole() {
    return numbers.chars().filter(c -> c == '.').count() == 2;
  }

  boolean accepts(EditorVersion version) {
    return isNewest() || (version + ".").startsWith(numbers + ".");
  }

  /** The channel as the update service names it. */
  String quality() {
    return insiders ? "insider" : "stable";
  }

  /** A release of this channel as the update service names it. */
  String release(EditorVersion version) {
    return version + (insiders ? "-insider" : "");
  }

  @Override
  public String toString() {
    return "VS Code" + (insiders ? " Insiders" : "") + " " + (isNewest() ? "(newest)" : numbers);
  }
}
