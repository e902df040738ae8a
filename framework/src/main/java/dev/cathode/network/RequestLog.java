package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Newest;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.timeline.LogLine;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows each request from protocol events, and keeps the newest. */
final class RequestLog {
  final Newest<Request> requests = new Newest<>(Network.KEPT, "requests", "network().clear()");

  private final Driver driver;

  /** By id alone: a frame's document is asked for in one session and arrives in another. */
  private final Map<String, Request> underWay = new LinkedHashMap<>();

  RequestLog(Driver driver) {
    this.driver = driver;
    driver.targets().prepareEach(target -> listen(target.session()));
  }

  private void listen(Session session) {
    session.track("Network.requestWillBeSent", event -> started(session, event));
    session.track(
        "Network.responseReceived", event -> answered(session, event, event.path("response")));
    session.track("Network.loadingFinished", event -> ended(event, null));
    session.track("Network.loadingFailed", event -> ended(event, event.path("errorText").asText()));
    session.post("Network.enable", Map.of());
  }

  private synchronized void started(Session session, JsonNode event) {
    if (event.has("redirectResponse")) {
      answered(session, event, event.get("redirectResponse"));
      ended(event, null);
    }
    String id = event.path("requestId").asText();
    Request request = new Request(session, id, event.path("request"));
    if (request.url().startsWith("data:")) {
      return;
    }

    if (underWay.size() == Network.KEPT) {
      underWay.remove(underWay.keySet().iterator().next());
    }
    requests.add(request);
    underWay.put(id, request);
    String credentials = request.headers().getOrDefault("Authorization", "");
    driver.timeline().hide(credentials.substring(credentials.indexOf(' ') + 1));
    driver.waiter().wake();
  }

  private synchronized void answered(Session session, JsonNode event, JsonNode response) {
    String id = event.path("requestId").asText();
    Request request = underWay.get(id);
    if (request != null) {
      request.answered(new Response(request, response, () -> body(session, id, request)));
      // Now, since a request whose body the page does not read to its end never finishes.
      if (isRefused(request)) {
        driver.timeline().log("network", LogLine.Level.WARNING, request.toString());
      }
      driver.waiter().wake();
    }
  }

  private synchronized void ended(JsonNode event, @Nullable String failure) {
    Request request = underWay.remove(event.path("requestId").asText());
    if (request == null) {
      return;
    }
    request.finish(failure);
    boolean bad = failure != null;
    // An app's own files would drown what matters.
    if (!isRefused(request) && (bad || request.url().startsWith("http"))) {
      driver
          .timeline()
          .log("network", bad ? LogLine.Level.WARNING : LogLine.Level.INFO, request.toString());
    }
    driver.waiter().wake();
  }

  private static boolean isRefused(Request request) {
    return request.response().filter(response -> response.status() >= 400).isPresent();
  }

  private byte[] body(Session session, String id, Request request) {
    driver.until(
        new Expectation("the response from " + request.url(), "to be complete"),
        () -> {
          if (!request.isFinished()) {
            throw new NotYet("it was still arriving, or the page had not read it");
          }
          return true;
        });
    JsonNode body = session.send("Network.getResponseBody", Map.of("requestId", id));
    String content = body.path("body").asText();
    return body.path("base64Encoded").asBoolean()
        ? Base64.getDecoder().decode(content)
        : content.getBytes(StandardCharsets.UTF_8);
  }
}
