package dev.cathode.model;

import com.sun.net.httpserver.HttpExchange;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;

/** The real model that the user named. Redirects are not followed, so keys go nowhere else. */
final class Upstream {
  /** Headers of the hop to Cathode, and the one that would make the reply unreadable. */
  private static final Pattern NOT_PASSED =
      Pattern.compile(
          "(?i)connection|content-length|expect|host|upgrade|http2-settings|keep-alive|te"
              + "|transfer-encoding|proxy-.*|origin|accept-encoding");

  private final String base;
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Settings.fromSystem().get(Setting.CONNECT_TIMEOUT))
          .build();

  Upstream(String address) {
    if (!isBaseAddress(address)) {
      throw new CathodeException(
          "The upstream must be an http or https base address with no user or query, such as http://localhost:11434/v1");
    }
    base = address.replaceFirst("/+$", "");
  }

  private static boolean isBaseAddress(String address) {
    try {
      URI uri = new URI(address);
      return address.matches("https?://[^?#@]+") && uri.getHost() != null;
    } catch (URISyntaxException e) {
      return false;
    }
  }

  HttpResponse<InputStream> send(HttpExchange http, String path, String body)
      throws IOException, InterruptedException {
    String query = http.getRequestURI().getRawQuery();
    String rest = base.endsWith("/v1") ? path.replaceFirst("^/v1/", "/") : path;
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(base + rest + (query == null ? "" : "?" + query)))
            .POST(HttpRequest.BodyPublishers.ofString(body));
    http.getRequestHeaders()
        .forEach(
            (name, values) -> {
              if (!NOT_PASSED.matcher(name).matches()) {
                values.forEach(value -> request.header(name, value));
              }
            });
    return client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
  }

  @Override
  public String toString() {
    return base;
  }
}
