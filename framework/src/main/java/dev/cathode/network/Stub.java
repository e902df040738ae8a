package dev.cathode.network;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An answer that a test gives in a server's place. */
final class Stub {
  private final int status;
  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final byte[] body;

  Stub(Request request, int status, Map<String, String> headers, byte[] body) {
    this.status = status;
    this.body = body.clone();
    this.headers.put("Access-Control-Allow-Origin", request.headers().getOrDefault("Origin", "*"));
    this.headers.put("Access-Control-Allow-Credentials", "true");
    this.headers.putAll(headers);
  }

  /** Neither an interim answer nor a redirect. */
  boolean isFinal() {
    return status >= 200 && !(status / 100 == 3 && headers.containsKey("Location"));
  }

  /** Takes the Set-Cookie header out. */
  @Nullable String removeCookie() {
    return headers.remove("Set-Cookie");
  }

  /** The parameters of {@code Fetch.fulfillRequest}. */
  Map<String, ?> fulfilment() {
    return Map.of(
        "responseCode",
        status,
        // Chromium knows the phrases of only some statuses, and refuses the others without one.
        "responsePhrase",
        status == 200 ? "OK" : "Stubbed",
        "responseHeaders",
        headers.entrySet().stream()
            .map(header -> Map.of("name", header.getKey(), "value", header.getValue()))
            .toList(),
        "body",
        Base64.getEncoder().encodeToString(body));
  }

  void sendTo(HttpExchange http) throws IOException {
    http.getRequestBody().transferTo(OutputStream.nullOutputStream());
    headers.forEach(http.getResponseHeaders()::set);
    // The server frames the body itself.
    http.getResponseHeaders().remove("Transfer-Encoding");
    if (body.length == 0 || status == 204 || status == 304) {
      http.sendResponseHeaders(status, -1);
    } else {
      http.sendResponseHeaders(status, body.length);
      http.getResponseBody().write(body);
    }
  }
}
