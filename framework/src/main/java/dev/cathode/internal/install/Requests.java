package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Sends a request along its redirects, each hop through the proxy that applies to it. */
final class Requests {
  private static final int MAX_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  private final Settings settings;
  private final Proxies proxies;

  Requests(Settings settings, Machine machine) {
    this.settings = settings;
    this.proxies = new Proxies(settings, machine);
  }

  /** Asks for the content from {@code offset} on. */
  Reply get(URI address, long offset) throws IOException {
    return follow(address, offset, connection -> false);
  }

  Optional<String> firstHeader(URI address, String name) throws IOException {
    try (Reply reply = follow(address, 0, hop -> hop.getHeaderField(name) != null)) {
      return Optional.ofNullable(reply.connection().getHeaderField(name));
    }
  }

  /** The address and the way to it, with no password. */
  String describe(URI address) {
    return WebAddress.redact(address)
        + proxies.of(address).map(proxy -> " through " + WebAddress.redact(proxy)).orElse("");
  }

  private Reply follow(URI first, long offset, Predicate<HttpURLConnection> isEnough)
      throws IOException {
    URI address = first;
    for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
      HttpURLConnection connection = open(address, offset);
      int status = connection.getResponseCode();
      boolean redirects = REDIRECTS.contains(status);
      if (status / 100 == 2 || (redirects && isEnough.test(connection))) {
        return new Reply(connection);
      }
      String location = connection.getHeaderField("Location");
      connection.disconnect();
      if (status / 100 == 5) {
        throw new IOException("HTTP " + status);
      }
      if (!redirects || location == null) {
        throw refusal(address, status);
      }
      address = next(address, location);
    }
    throw new LaunchException(describe(first) + " redirects without end.");
  }

  private LaunchException refusal(URI address, int status) {
    String advice =
        status == HttpURLConnection.HTTP_PROXY_AUTH
            ? " Put user:password@ in the proxy's address. For https, Java sends them only with"
                + " -Djdk.http.auth.tunneling.disabledSchemes= on its command line."
            : "";
    return new LaunchException(describe(address) + " answered HTTP " + status + "." + advice);
  }

  private URI next(URI address, String location) {
    try {
      URI next = WebAddress.parse(address.resolve(location).toString());
      if (Proxies.isSecure(address) && !Proxies.isSecure(next)) {
        throw new IllegalArgumentException("it leads from https to http");
      }
      return next;
    } catch (IllegalArgumentException e) {
      throw new LaunchException(
          describe(address) + " has a redirect that cannot be followed: " + e.getMessage(), e);
    }
  }

  private HttpURLConnection open(URI address, long offset) throws IOException {
    HttpURLConnection connection = proxies.open(address);
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(millis(Setting.CONNECT_TIMEOUT));
    connection.setReadTimeout(millis(Setting.DOWNLOAD_TIMEOUT));
    connection.setRequestProperty("Accept", "*/*");
    if (offset > 0) {
      connection.setRequestProperty("Range", "bytes=" + offset + "-");
    }
    // A redirect to another host loses the user part, so the password does not travel with it.
    if (address.getUserInfo() != null) {
      byte[] credentials = address.getUserInfo().getBytes(StandardCharsets.UTF_8);
      connection.setRequestProperty(
          "Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
    }
    return connection;
  }

  private int millis(Setting<Duration> timeout) {
    return (int) Math.min(Integer.MAX_VALUE, settings.get(timeout).toMillis());
  }
}
