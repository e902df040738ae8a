package dev.cathode.vscode.internal.install;

import dev.cathode.internal.support.Phrases;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A version of VS Code, ordered by number: 1.37 is before 1.99, which is before 1.123. */
public record EditorVersion(int major, int minor, int patch) implements Comparable<EditorVersion> {
  private static final Pattern NUMBERS =
      Pattern.compile("(\\d{1,9})\\.(\\d{1,9})(?:\\.(\\d{1,9}))?(?:[-+].*)?");
  private static final Comparator<EditorVersion> ORDER =
      Comparator.comparingInt(EditorVersion::major)
          .thenComparingInt(EditorVersion::minor)
          .thenComparingInt(EditorVersion::patch);

  /**
   * Reads {@code 1.99}, {@code 1.99.3} or {@code 1.100.0-insider}.
   *
   * @throws IllegalArgumentException if the text is no version
   */
  public static EditorVersion parse(String text) {
    return find(text)
        .orElseThrow(() -> new IllegalArgumentException(Phrases.quote(text) + " is no version"));
  }

  static Optional<EditorVersion> find(String text) {
    Matcher match = NUMBERS.matcher(text);
    return match.matches()
        ? Optional.of(
            new EditorVersion(
                Integer.parseInt(match.group(1)),
                Integer.parseInt(match.group(2)),
                match.group(3) == null ? 0 : Integer.parseInt(match.group(3))))
        : Optional.empty();
  }

  @Override
  public int compareTo(EditorVersion other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }
}
