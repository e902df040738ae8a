package dev.cathode.internal.support;

import dev.cathode.CathodeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Text that ships in a jar. */
public final class Resources {
  private Resources() {}

  /** Reads a UTF-8 resource, named as for {@link Class#getResourceAsStream}. */
  public static String text(Class<?> owner, String name) {
    // On the module path, a class finds only what its own jar holds.
    try (InputStream in =
        name.startsWith("/")
            ? owner.getClassLoader().getResourceAsStream(name.substring(1))
            : owner.getResourceAsStream(name)) {
      if (in == null) {
        throw new CathodeException("The resource " + name + " is missing from the class path");
      }
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
