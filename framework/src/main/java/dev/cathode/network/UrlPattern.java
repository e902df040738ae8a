package dev.cathode.network;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A URL glob: {@code *} is any text without a slash, and {@code **} any text at all. */
final class UrlPattern {
  private static final Pattern PARTS = Pattern.compile("\\*\\*|\\*|[^*]+");

  private UrlPattern() {}

  /** A glob with no {@code ?} fits whatever the query is. */
  static Predicate<String> of(String glob) {
    if (Stream.of("**", ":", "//").noneMatch(glob::contains)) {
      throw new CathodeException(
          "The URL pattern "
              + Phrases.quote(glob)
              + " fits no whole URL. Write it like \"**/"
              + glob.replaceFirst("^\\*?/", "")
              + "\".");
    }
    String regex =
        PARTS
            .matcher(glob)
            .results()
            .map(
                part ->
                    part.group().equals("**")
                        ? ".*"
                        : part.group().equals("*") ? "[^/]*" : Pattern.quote(part.group()))
            .collect(Collectors.joining());
    return Pattern.compile(regex + (glob.contains("?") ? "" : "(\\?.*)?")).asMatchPredicate();
  }
}
