package dev.cathode.tools;

import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.ElementRefs.Link;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a selector, such as {@code listitem >> has-text=milk >> button "Delete"}, into links. */
final class SelectorSyntax {
  private static final String QUOTED = JavaCode.LITERAL.pattern();
  private static final Pattern QUOTED_OR_JOINT = Pattern.compile(QUOTED + "|\\s>>\\s");
  private static final Pattern AS_IN_SNAPSHOT = Pattern.compile("([a-z]+) (" + QUOTED + ")");
  private static final Pattern ROLE = Pattern.compile("role=([a-z]+)(?:\\[name=(.+)])?");
  private static final Pattern PREFIXED =
      Pattern.compile("(text|label|placeholder|testid|has-text|nth|frame)=(.*)", Pattern.DOTALL);

  private SelectorSyntax() {}

  static List<Link> parse(String selector) {
    List<Link> links = new ArrayList<>();
    int start = 0;
    for (Matcher found = QUOTED_OR_JOINT.matcher(selector); found.find(); ) {
      if (!found.group().startsWith("\"")) {
        links.add(link(selector.substring(start, found.start()).strip()));
        start = found.end();
      }
    }
    links.add(link(selector.substring(start).strip()));
    return links;
  }

  private static Link link(String part) {
    Matcher role = AS_IN_SNAPSHOT.matcher(part);
    if (role.matches() || role.usePattern(ROLE).matches()) {
      return new Link("role", role.group(1), role.group(2) == null ? "" : unquoted(role.group(2)));
    }
    Matcher prefixed = PREFIXED.matcher(part);
    if (!prefixed.matches()) {
      return new Link("css", part, "");
    }
    String value = unquoted(prefixed.group(2));
    if (value.isBlank() || (prefixed.group(1).equals("nth") && !value.matches("-?\\d{1,9}"))) {
      throw new IllegalArgumentException(
          Phrases.quote(part) + " is not a whole selector. Write it as in text=Save or nth=0.");
    }
    return new Link(prefixed.group(1), value, "");
  }

  private static String unquoted(String value) {
    if (value.matches(QUOTED)) {
      return Json.parse(value).asText();
    }
    return value.matches("'.*'") ? value.substring(1, value.length() - 1) : value;
  }
}
