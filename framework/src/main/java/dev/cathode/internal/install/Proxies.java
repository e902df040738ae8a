package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the proxy for a download: {@code cathode.proxy}, the usual variables, or the JVM's. */
final class Proxies {
  private final Settings settings;
  private final Machine machine;

  Proxies(Settings settings, Machine machine) {
    this.settings = settings;
    this.machine = machine;
  }

  static boolean isSecure(URI address) {
    return "https".equalsIgnoreCase(address.getScheme());
  }

  HttpURLConnection open(URI address) throws IOException {
    if (isExempt(address)) {
      return (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
    }
    URI proxy = of(address).orElse(null);
    if (proxy == null) {
      return (HttpURLConnection) address.toURL().openConnection();
    }
    InetSocketAddress socket =
        InetSocketAddress.createUnresolved(
            proxy.getHost(), proxy.getPort() == -1 ? 80 : proxy.getPort());
    HttpURLConnection connection =
        (HttpURLConnection) address.toURL().openConnection(new Proxy(Proxy.Type.HTTP, socket));
    if (proxy.getUserInfo() != null) {
      connection.setAuthenticator(new Login(proxy.getUserInfo()));
    }
    return connection;
  }

  /** The proxy that the setting or a variable names for this address. */
  Optional<URI> of(URI address) {
    return settings
        .find(Setting.PROXY)
        .or(
            () ->
                isSecure(address)
                    ? machine.variable("https_proxy", "HTTPS_PROXY")
                    : machine.variable("http_proxy", "HTTP_PROXY"))
        .or(() -> machine.variable("all_proxy", "ALL_PROXY"))
        .filter(proxy -> !isExempt(address))
        .map(Proxies::parse);
  }

  private static URI parse(String text) {
    String address = text.contains("://") ? text : "http://" + text;
    try {
      URI proxy = WebAddress.parse(address);
      if (!isSecure(proxy)) {
        return proxy;
      }
    } catch (IllegalArgumentException e) {
      throw unusable(address);
    }
    throw unusable(address);
  }

  private static LaunchException unusable(String address) {
    return new LaunchException(
        "The proxy %s cannot be used. Set %s to one such as http://proxy.example:3128."
            .formatted(WebAddress.redact(address), Setting.PROXY));
  }

  private boolean isExempt(URI address) {
    String host = "." + address.getHost().toLowerCase(Locale.ROOT);
    int port = address.getPort() != -1 ? address.getPort() : isSecure(address) ? 443 : 80;
    String exempt = machine.variable("no_proxy", "NO_PROXY").orElse("").toLowerCase(Locale.ROOT);
    return exempt.equals("*")
        || Stream.of(exempt.split("[,\\s]+"))
            .filter(entry -> !entry.isEmpty())
            .map(entry -> entry.replaceFirst("^\\*?\\.?", "."))
            .anyMatch(domain -> host.endsWith(domain) || (host + ":" + port).endsWith(domain));
  }

  /** Answers the proxy alone, and only once, so that a wrong password locks no account. */
  private static final class Login extends Authenticator {
    private final String[] parts;
    private boolean sent;

    Login(String userInfo) {
      this.parts = userInfo.split(":", 2);
    }

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
      if (sent || getRequestorType() != RequestorType.PROXY) {
        return null;
      }
      sent = true;
      return new PasswordAuthentication(parts[0], (parts.length > 1 ? parts[1] : "").toCharArray());
    }
  }
}
