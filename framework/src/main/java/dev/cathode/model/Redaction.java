package dev.cathode.model;

import dev.cathode.internal.support.Secrets;
import java.util.regex.Pattern;

/** Takes credentials out of text: the known ones, and what has the look of a vendor's key. */
record Redaction(Secrets known) {
  private static final Pattern KEY =
      Pattern.compile("\\b(?:sk-|gh[pousr]_|github_pat_|AIza|xox[abp]-)[\\w*-]{16,}");

  String apply(String text) {
    return KEY.matcher(known.hideIn(text)).replaceAll(Secrets.MARK);
  }
}
