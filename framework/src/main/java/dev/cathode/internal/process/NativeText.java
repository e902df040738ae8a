package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import java.nio.charset.Charset;

/** Guards text that the JVM would garble on its way to the operating system. */
public final class NativeText {
  private NativeText() {}

  /** Under {@code LC_ALL=C} the JVM turns each other character of a path into a question mark. */
  public static void requireEncodable(String text) {
    requireEncodable(text, Phrases.quote(text));
  }

  /** For a message on a path that was not found. If the JVM has garbled it, that is the cause. */
  public static String workingFolder() {
    String folder = System.getProperty("user.dir");
    return requireEncodable(folder, "The working folder " + Phrases.quote(folder));
  }

  /** For a text that may be a secret, and so goes by a name. */
  static String requireEncodable(String text, String name) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    if (Platform.current() == Platform.LINUX
        && !Charset.forName(encoding).newEncoder().canEncode(text)) {
      throw new LaunchException(
          name
              + " has characters outside the JVM's file-name encoding (sun.jnu.encoding="
              + encoding
              + "). Run the tests with LC_ALL=C.UTF-8.");
    }
    return text;
  }
}
