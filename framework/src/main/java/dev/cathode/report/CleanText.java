package dev.cathode.report;

import dev.cathode.internal.support.Secrets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes text fit for a report: no secrets, no colour codes, and valid, printable Unicode. */
final class CleanText {
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\t\\n\\r]]");

  private final Secrets secrets;

  CleanText(Secrets secrets) {
    this.secrets = secrets;
  }

  String of(String text) {
    String plain = secrets.hideIn(COLOUR.matcher(text).replaceAll(""));
    return UNPRINTABLE.matcher(plain).replaceAll("\uFFFD");
  }

  @Nullable String orNull(@Nullable String text) {
    return text == null ? null : of(text);
  }
}
