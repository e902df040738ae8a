package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Json;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** A request that is held until the test answers it, aborts it, or lets it go on. */
public final class Route {
  private final Session session;
  private final String id;
  private final Request request;
  private final AtomicBoolean decided = new AtomicBoolean();

  Route(Session session, JsonNode paused) {
    this.session = session;
    this.id = paused.path("requestId").asText();
    this.request = new Request(paused.path("request"));
  }

  public Request request() {
    return request;
  }

  /** Answers with status 200 and the value as JSON. */
  public void fulfillJson(Object value) {
    fulfill(200, "application/json", Json.write(value));
  }

  public void fulfill(int status, String contentType, String body) {
    fulfill(status, Map.of("Content-Type", contentType), body.getBytes(StandardCharsets.UTF_8));
  }

  /** Answers in the server's place. The answer allows the page's origin unless the headers say. */
  public void fulfill(int status, Map<String, String> headers, byte[] body) {
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.put("Access-Control-Allow-Origin", request.headers().getOrDefault("Origin", "*"));
    all.put("Access-Control-Allow-Credentials", "true");
    all.putAll(headers);
    List<Map<String, String>> entries =
        all.entrySet().stream()
            .map(header -> Map.of("name", header.getKey(), "value", header.getValue()))
            .toList();
    decide(
        "Fetch.fulfillRequest",
        // Chromium knows the phrases of only some statuses, and refuses the others without one.
        Map.of(
            "responseCode",
            status,
            "responsePhrase",
            status == 200 ? "OK" : "Stubbed",
            "responseHeaders",
            entries,
            "body",
            Base64.getEncoder().encodeToString(body)));
  }

  /** Fails the request, as a network error would. */
  public void abort() {
    decide("Fetch.failRequest", Map.of("errorReason", "Failed"));
  }

  /** Lets the request go to its server. */
  public void resume() {
    decide("Fetch.continueRequest", Map.of());
  }

  boolean isDecided() {
    return decided.get();
  }

  private void decide(String method, Map<String, ?> details) {
    if (!decided.compareAndSet(false, true)) {
      throw new CathodeException("The request to " + request.url() + " has been answered already.");
    }
    Map<String, Object> params = new HashMap<>(details);
    params.put("requestId", id);
    try {
      session.send(method, params);
    } catch (CdpException e) {
      // The page may have given the request up in the meantime.
      if (e.reason() != CdpException.Reason.TARGET_CLOSED
          && !String.valueOf(e.getMessage()).contains("Invalid InterceptionId")) {
        decided.set(false);
        throw e;
      }
    }
  }
}
