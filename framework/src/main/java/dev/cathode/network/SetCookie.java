package dev.cathode.network;

import java.net.HttpCookie;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns a Set-Cookie header into the parameters of {@code Network.setCookie}. */
final class SetCookie {
  private SetCookie() {}

  static Map<String, ?> parameters(String url, String header) {
    // HttpCookie would unquote the value or split it at commas, so it gets the attributes alone.
    String pair = header.split(";", 2)[0];
    HttpCookie attributes = HttpCookie.parse("a=b" + header.substring(pair.length())).get(0);
    int equals = pair.indexOf('=');
    Map<String, Object> cookie = new HashMap<>();
    cookie.put("url", url);
    cookie.put("name", pair.substring(0, Math.max(equals, 0)).strip());
    cookie.put("value", pair.substring(equals + 1).strip());
    cookie.put("secure", attributes.getSecure());
    cookie.put("httpOnly", attributes.isHttpOnly());
    if (attributes.getPath() != null) {
      cookie.put("path", attributes.getPath());
    }
    if (attributes.getDomain() != null) {
      cookie.put("domain", attributes.getDomain().replaceFirst("^\\.?", "."));
    }
    if (attributes.getMaxAge() >= 0) {
      cookie.put("expires", Instant.now().getEpochSecond() + attributes.getMaxAge());
    }
    for (String sameSite : List.of("Strict", "Lax", "None")) {
      if (Pattern.compile("(?i);\\s*SameSite\\s*=\\s*" + sameSite).matcher(header).find()) {
        cookie.put("sameSite", sameSite);
      }
    }
    return cookie;
  }
}
