package dev.cathode.model;

import java.util.Comparator;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes credentials out of text: the known ones, and what has the look of a vendor's key. */
record Redaction(Set<String> secrets) {
  private static final String MARK = "[redacted]";
  private static final Pattern KEY =
      Pattern.compile("\\b(?:sk-|gh[pousr]_|github_pat_|AIza|xox[abp]-)[\\w*-]{16,}");

  String apply(String text) {
    String clean = text;
    for (String secret :
        secrets.stream().sorted(Comparator.comparingInt(String::length).reversed()).toList()) {
      clean = clean.replace(secret, MARK);
    }
    return KEY.matcher(clean).replaceAll(MARK);
  }
}
