package dev.cathode.report;

import java.util.regex.Pattern;

/** Turns any text into a short file name that every system and every link accepts. */
final class FileNames {
  private static final int LONGEST = 60;
  private static final Pattern UNSAFE = Pattern.compile("[^A-Za-z0-9_]+");
  private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  private FileNames() {}

  /** ASCII only, since the JVM's locale may allow no more. A hash stands for what is left out. */
  static String of(String text) {
    String name = UNSAFE.matcher(text).replaceAll("-").replaceAll("^-|-$", "");
    boolean loses = name.length() > LONGEST || text.chars().anyMatch(c -> c > 127);
    if (!loses && !name.isEmpty() && !DEVICE.matcher(name).matches()) {
      return name;
    }
    String hash = Integer.toHexString(text.hashCode());
    return name.isEmpty() ? hash : name.substring(0, Math.min(name.length(), LONGEST - 9)) + "-" + hash;
  }
}
