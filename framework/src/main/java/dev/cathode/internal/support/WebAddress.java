package dev.cathode.internal.support;

import java.net.URI;
import java.net.URISyntaxException;

/** An http or https address that a person typed. */
public final class WebAddress {
  private WebAddress() {}

  /**
   * Reads the address.
   *
   * @throws IllegalArgumentException if it is not one, with what to write instead
   */
  public static URI parse(String text) {
    String advice = "write an address such as https://mirror.example/folder/";
    try {
      URI address = new URI(text.strip());
      if (address.getHost() == null || !String.valueOf(address.getScheme()).matches("(?i)https?")) {
        throw new IllegalArgumentException(advice);
      }
      return address;
    } catch (URISyntaxException e) {
      // The cause is dropped because its message repeats the address, password included.
      throw new IllegalArgumentException(e.getReason() + "; " + advice);
    }
  }

  /** The address of a path below {@code base}, whether or not that ends in a slash. */
  public static URI below(URI base, String path) {
    String text = base.toString();
    return URI.create(text + (text.endsWith("/") ? "" : "/") + path);
  }

  /** The address without its user name and password, for messages and reports. */
  public static String redact(Object address) {
    return address.toString().replaceFirst("^(\\w+://|(?=[^/:]*:[^/]))[^/]*@", "$1");
  }
}
