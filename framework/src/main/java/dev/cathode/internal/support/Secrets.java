package dev.cathode.internal.support;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Takes known secrets out of text, also where they are quoted, encoded or cut short. */
public final class Secrets {
  /** What stands in a secret's place. */
  public static final String MARK = "[hidden]";

  /** A shorter secret is hidden only as a whole word, or it would riddle all text. */
  private static final int DISTINCT = 8;

  private final List<String> forms;

  public Secrets(Collection<String> values) {
    forms =
        values.stream()
            .flatMap(Secrets::formsOf)
            .filter(form -> !form.isBlank())
            .distinct()
            .toList();
  }

  private static Stream<String> formsOf(String secret) {
    String json = Json.write(secret);
    String query = URLEncoder.encode(secret, StandardCharsets.UTF_8);
    return Stream.concat(
        Stream.of(
            secret,
            secret.strip(),
            json.substring(1, json.length() - 1),
            secret.replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r"),
            query,
            query.replace("+", "%20")),
        secret.lines().map(String::strip).filter(line -> line.length() >= 2 * DISTINCT));
  }

  /** The text with each secret replaced by {@link #MARK}; the same object if it has none. */
  public String hideIn(String text) {
    BitSet secret = new BitSet();
    for (String form : forms) {
      markWhole(text, form, secret);
      markCut(text, form, secret);
    }
    if (secret.isEmpty()) {
      return text;
    }
    StringBuilder clean = new StringBuilder();
    int done = 0;
    for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(done)) {
      clean.append(text, done, at).append(MARK);
      done = secret.nextClearBit(at);
    }
    return clean.append(text, done, text.length()).toString();
  }

  private static void markWhole(String text, String form, BitSet secret) {
    for (int at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) {
      int end = at + form.length();
      if (form.length() >= DISTINCT || (!inWord(text, at - 1) && !inWord(text, end))) {
        secret.set(at, end);
      }
    }
  }

  /** {@link Phrases#cut} leaves the start of a secret before an ellipsis. */
  private static void markCut(String text, String form, BitSet secret) {
    if (form.length() <= DISTINCT) {
      return;
    }
    String start = form.substring(0, DISTINCT);
    for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      int same = DISTINCT;
      while (same < form.length()
          && at + same < text.length()
          && text.charAt(at + same) == form.charAt(same)) {
        same++;
      }
      if (text.startsWith("…", at + same)) {
        secret.set(at, at + same);
      }
    }
  }

  /** Only Latin letters count: other scripts put no space around a word. */
  private static boolean inWord(String text, int index) {
    return index >= 0
        && index < text.length()
        && text.charAt(index) < 128
        && Character.isLetterOrDigit(text.charAt(index));
  }
}
