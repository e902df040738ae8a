package dev.cathode.internal.protocol;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;

/** Finds the browser's WebSocket behind an address as users write it. */
public final class Endpoints {
  private Endpoints() {}

  /** Takes {@code 9333}, {@code localhost:9333}, an http URL or a ws URL. */
  public static URI resolve(String endpoint, Duration timeout) {
    URI address = parse(endpoint.strip());
    boolean secure = address.getScheme().equals("https") || address.getScheme().equals("wss");
    if (address.getScheme().startsWith("ws")
        && address.getPath().length() > 1
        && !address.getPath().startsWith("/devtools/page/")) {
      return address;
    }
    String base = (secure ? "https://" : "http://") + address.getRawAuthority();
    try {
      HttpURLConnection http =
          (HttpURLConnection)
              URI.create(base + "/json/version").toURL().openConnection(Proxy.NO_PROXY);
      http.setConnectTimeout((int) timeout.toMillis());
      http.setReadTimeout((int) timeout.toMillis());
      try {
        // A closed stream would leave its socket for the next attachment, by when it may be dead.
        byte[] body = http.getInputStream().readAllBytes();
        String socket = Json.MAPPER.readTree(body).path("webSocketDebuggerUrl").asText();
        if (socket.isEmpty()) {
          throw new IOException("it answers, but not as Chromium's debugging port does");
        }
        return URI.create(socket);
      } finally {
        http.disconnect();
      }
    } catch (IOException e) {
      throw new LaunchException(
          "Cannot attach to "
              + endpoint
              + ": "
              + e.getMessage()
              + "\nStart the app with --remote-debugging-port="
              + Math.max(0, address.getPort())
              + ".",
          e);
    }
  }

  private static URI parse(String endpoint) {
    String url =
        endpoint.matches("\\d+")
            ? "http://127.0.0.1:" + endpoint
            : endpoint.contains("://") ? endpoint : "http://" + endpoint;
    try {
      URI address = new URI(url).parseServerAuthority();
      if (address.getHost() == null
          || address.getPort() > 0xFFFF
          || !String.valueOf(address.getScheme()).matches("https?|wss?")) {
        throw new URISyntaxException(url, "Not a debugging address");
      }
      return address;
    } catch (URISyntaxException e) {
      throw new LaunchException(
          "Cannot attach to "
              + Phrases.quote(endpoint)
              + ". Write host:port, an http URL or a ws URL.",
          e);
    }
  }
}
