package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.LoopbackServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sends stubbed requests to a loopback server, unseen by the page. In a session with a webRequest
 * listener, Electron gives a page only the status and headers that came over a socket.
 *
 * <p>The server's answer is held in turn and replaced by the stub itself, so that Chromium does not
 * treat the body as one from another origin.
 */
final class Detours implements AutoCloseable {
  private record Detour(String path, Stub stub) {}

  private final Session browser;
  private final Map<String, Stub> byPath = new ConcurrentHashMap<>();
  private final Map<String, Detour> byRequestId = new ConcurrentHashMap<>();
  private final Map<String, Stub> toRepeat = new ConcurrentHashMap<>();
  private @Nullable LoopbackServer server;
  private boolean closed;

  Detours(Session browser) {
    this.browser = browser;
  }

  /** Gives the parameters of {@code Fetch.continueRequest}. */
  synchronized Map<String, ?> begin(String requestId, Stub stub) {
    if (closed) {
      // The call that follows reports that the app is gone.
      return Map.of();
    }
    if (server == null) {
      server = new LoopbackServer("stubs", this::serve);
    }
    String path = "/" + UUID.randomUUID();
    byPath.put(path, stub);
    byRequestId.put(requestId, new Detour(path, stub));
    return Map.of(
        "url",
        server.url() + path,
        // Never cached, and answered alike whatever the page's method was.
        "method",
        "POST",
        "postData",
        "",
        // Chromium blocks a request whose referrer is not meant for the new address.
        "headers",
        List.of(Map.of("name", "Referer", "value", server.url())),
        "interceptResponse",
        true);
  }

  /** Takes a held request further if it is on a detour, and says whether it was. */
  boolean advance(Route route, JsonNode paused) {
    String networkId = paused.path("networkId").asText();
    Detour detour = byRequestId.remove(paused.path("requestId").asText());
    if (detour == null) {
      Stub again = route.request().isPreflight() ? null : toRepeat.remove(networkId);
      if (again != null) {
        route.detour(again);
      }
      return again != null;
    }
    boolean unserved = byPath.remove(detour.path()) != null;
    if (unserved
        && paused.path("responseErrorReason").asText().equals("Failed")
        && repeatsAfterAPreflight()) {
      toRepeat.put(networkId, detour.stub());
      route.resume();
    } else {
      route.answer(detour.stub());
    }
    return true;
  }

  /**
   * Before 142, Chromium stops a public page's request to loopback and repeats it after a
   * preflight. Later, the same failure means that Electron has no listener, and then the stub alone
   * will do.
   */
  private boolean repeatsAfterAPreflight() {
    String product = browser.send("Browser.getVersion", Map.of()).path("product").asText();
    return Integer.parseInt(product.replaceFirst(".*/(\\d+).*", "$1")) < 142;
  }

  /** With interception off, those under way get the server's answer as it is. */
  void expectNoneBack() {
    byRequestId.clear();
    toRepeat.clear();
  }

  private void serve(HttpExchange http, String path) throws IOException {
    Stub stub = byPath.remove(path);
    if (stub == null) {
      http.sendResponseHeaders(404, -1);
    } else {
      stub.sendTo(http);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    byPath.clear();
    expectNoneBack();
    if (server != null) {
      server.close();
    }
  }
}
