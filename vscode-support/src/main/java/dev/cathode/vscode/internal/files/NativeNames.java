package dev.cathode.vscode.internal.files;

import dev.cathode.CathodeException;
import dev.cathode.internal.process.NativeText;
import dev.cathode.internal.support.Phrases;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Explains names that the JVM cannot spell, as happens under {@code LC_ALL=C}. */
public final class NativeNames {
  private NativeNames() {}

  public static Path resolve(Path folder, String name) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException e) {
      throw new CathodeException(
          Phrases.quote(name)
              + " cannot be a file name here: "
              + e.getReason()
              + ". The JVM's file-name encoding is "
              + System.getProperty("sun.jnu.encoding")
              + "; names in other scripts need a UTF-8 locale, such as LC_ALL=C.UTF-8.",
          e);
    }
  }

  /** The path as text that another process can use. */
  public static String spell(Path path) {
    String text = path.toAbsolutePath().toString();
    NativeText.requireEncodable(text);
    return text;
  }
}
