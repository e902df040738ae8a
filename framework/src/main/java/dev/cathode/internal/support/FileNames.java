package dev.cathode.internal.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** Turns any text into a short file name that every system and every link accepts. */
public final class FileNames {
  private static final int LONGEST = 60;
  private static final Pattern UNSAFE = Pattern.compile("[^A-Za-z0-9_]+");
  private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  private FileNames() {}

  /** ASCII only, since the JVM's locale may allow no more. A hash stands for what is left out. */
  public static String of(String text) {
    String name = safePartOf(text);
    boolean loses = name.length() > LONGEST || text.chars().anyMatch(c -> c > 127);
    return !loses && !name.isEmpty() && !DEVICE.matcher(name).matches() ? name : hashed(text);
  }

  /** As {@link #of}, but different texts get different names, even where case is ignored. */
  public static String distinct(String text) {
    return of(text).toLowerCase(Locale.ROOT).equals(text) ? text : hashed(text);
  }

  private static String safePartOf(String text) {
    return UNSAFE.matcher(text).replaceAll("-").replaceAll("^-|-$", "");
  }

  private static String hashed(String text) {
    String name = safePartOf(text);
    String hash = UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
    return name.isEmpty()
        ? hash
        : name.substring(0, Math.min(name.length(), LONGEST - 9)) + "-" + hash;
  }
}
