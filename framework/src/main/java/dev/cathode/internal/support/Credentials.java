package dev.cathode.internal.support;

import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a credential by the name of the variable, setting or option that holds it. */
public final class Credentials {
  private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])");
  private static final Pattern PASSWORD =
      Pattern.compile(".*(password|passwd|passphrase| pwd| pass)( \\d+)?");
  private static final Pattern CREDENTIAL =
      Pattern.compile(
          ".*(token|secret|credentials?|authorization|cookie|(api|access|secret|private) ?key|\\bpat)( \\d+)?");

  /** Such a name may as well hold a keyboard key or a mode, so the value must be long too. */
  private static final Pattern DOUBTFUL = Pattern.compile(".*\\b(keys?|auth|tokens|secrets)( .*)?");

  private static final Pattern QUALIFIED =
      Pattern.compile(".*\\b(token|secret|password|api ?key) .*");
  private static final Pattern ABOUT_ONE =
      Pattern.compile(".* (file|path|dir|url|uri|endpoint|sock|name|id|type|store|mode|header)");
  private static final Pattern SWITCH =
      Pattern.compile("(?i)true|false|null|none|on|off|yes|no|[01]");
  private static final int SHORTEST_DOUBTFUL = 16;

  private Credentials() {}

  /**
   * True for {@code OPENAI_API_KEY=sk-1} and {@code db.password=1234}, not {@code maxTokens=4096}.
   */
  public static boolean isOne(String name, String value) {
    if (value.isBlank() || SWITCH.matcher(value).matches()) {
      return false;
    }
    String words = String.join(" ", WORD_BREAK.split(name)).toLowerCase(Locale.ROOT);
    if (PASSWORD.matcher(words).matches()) {
      return true;
    }
    if (CREDENTIAL.matcher(words).matches()) {
      return !value.matches("\\d{1,7}");
    }
    return value.length() >= SHORTEST_DOUBTFUL
        && (DOUBTFUL.matcher(words).matches() || QUALIFIED.matcher(words).matches())
        && !ABOUT_ONE.matcher(words).matches();
  }
}
