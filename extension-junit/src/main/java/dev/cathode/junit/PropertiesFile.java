package dev.cathode.junit;

import dev.cathode.CathodeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;

/** {@code junit-platform.properties}, which JUnit reads as ISO 8859-1 however it was saved. */
final class PropertiesFile {
  private final Properties asJUnitReads = new Properties();
  private final ResourceBundle asSaved;

  PropertiesFile() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try (InputStream file = loader.getResourceAsStream("junit-platform.properties")) {
      byte[] bytes = file == null ? new byte[0] : file.readAllBytes();
      asJUnitReads.load(new ByteArrayInputStream(bytes));
      asSaved = new PropertyResourceBundle(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The keys that JUnit sees. Throws if the file's encoding hides one of Cathode's from it. */
  Set<String> keys() {
    for (String key : asJUnitReads.stringPropertyNames()) {
      String meant = key.replaceAll("^(\u00ef\u00bb\u00bf|\u00ff\u00fe|\u00fe\u00ff)|\0", "");
      if (!meant.equals(key) && meant.startsWith("cathode.")) {
        throw new CathodeException(
            "junit-platform.properties %s, so JUnit does not see %s. Save it as plain UTF-8."
                .formatted(
                    key.contains("\0") ? "is in UTF-16" : "starts with a byte order mark", meant));
      }
    }
    return asJUnitReads.stringPropertyNames();
  }

  /** JUnit's value of a parameter, with the letters put right if it came from this file. */
  String mend(String key, String value) {
    return value.equals(asJUnitReads.getProperty(key)) ? asSaved.getString(key) : value;
  }
}
