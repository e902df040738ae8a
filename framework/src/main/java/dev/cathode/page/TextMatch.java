package dev.cathode.page;

import dev.cathode.internal.support.Phrases;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a text must match. Runs of white space count as one space, and the ends are trimmed. */
public final class TextMatch {
  private static final Pattern QUOTED = Pattern.compile("\\\\Q(.*?)(?:\\\\E|$)", Pattern.DOTALL);
  private static final Pattern LEADING_FLAGS = Pattern.compile("^\\(\\?[imsuU]+\\)");

  private final Map<String, Object> spec;
  private final String description;

  private TextMatch(Map<String, Object> spec, String description) {
    this.spec = spec;
    this.description = description;
  }

  /** The whole text, in the same case. */
  public static TextMatch exact(String text) {
    return new TextMatch(Map.of("text", text, "whole", true), "exact(" + Phrases.quote(text) + ")");
  }

  /** A part of the text, in any case. */
  public static TextMatch containing(String text) {
    return part(text).describedAs("containing(" + Phrases.quote(text) + ")");
  }

  /** A pattern found in the text. It runs in the page, so JavaScript's syntax applies. */
  public static TextMatch matching(Pattern pattern) {
    String source =
        QUOTED
            .matcher(LEADING_FLAGS.matcher(pattern.pattern()).replaceFirst(""))
            .replaceAll(quoted -> Matcher.quoteReplacement(escape(quoted.group(1))));
    int bits = pattern.flags();
    String flags =
        ((bits & Pattern.CASE_INSENSITIVE) != 0 ? "i" : "")
            + ((bits & Pattern.MULTILINE) != 0 ? "m" : "")
            + ((bits & Pattern.DOTALL) != 0 ? "s" : "")
            + (source.contains("\\p{") ? "u" : "");
    String text = (bits & Pattern.LITERAL) != 0 ? escape(pattern.pattern()) : source;
    return new TextMatch(Map.of("text", text, "flags", flags), "/" + text + "/" + flags);
  }

  private static String escape(String literal) {
    return literal.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0");
  }

  static TextMatch part(String text) {
    return new TextMatch(Map.of("text", text, "ignoreCase", true), Phrases.quote(text));
  }

  static TextMatch whole(String text) {
    return new TextMatch(
        Map.of("text", text, "whole", true, "ignoreCase", true), Phrases.quote(text));
  }

  TextMatch describedAs(String other) {
    return new TextMatch(spec, other);
  }

  /** As {@code text.js} reads it. */
  Map<String, Object> spec() {
    return spec;
  }

  @Override
  public String toString() {
    return description;
  }
}
