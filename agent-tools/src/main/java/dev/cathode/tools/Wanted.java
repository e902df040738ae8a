package dev.cathode.tools;

import dev.cathode.internal.support.Phrases;
import dev.cathode.page.ElementRefs.Link;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a caller names an element. */
sealed interface Wanted {
  Pattern REF = Pattern.compile("\\[?(?:ref=)?e(\\d{1,15})]?");

  /** By the number of a ref. */
  record ByRef(long number) implements Wanted {
    @Override
    public String toString() {
      return "ref e" + number;
    }
  }

  /** By a selector. */
  record BySelector(String text, List<Link> links) implements Wanted {
    @Override
    public String toString() {
      return "selector " + Phrases.cut(text, 200);
    }
  }

  static Wanted ref(String text) {
    Matcher ref = REF.matcher(text.strip());
    if (!ref.matches()) {
      throw new IllegalArgumentException(
          Phrases.quote(text)
              + " is not a ref. Take one such as e12 from a snapshot, or give a selector instead.");
    }
    return new ByRef(Long.parseLong(ref.group(1)));
  }

  static Wanted selector(String text) {
    return new BySelector(text, SelectorSyntax.parse(text));
  }
}
