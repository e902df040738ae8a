package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Json;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** A request that is held until the test answers it, aborts it, or lets it go on. */
public final class Route {
  private final Session session;
  private final Detours detours;
  private final String id;
  private final Request request;
  private final AtomicBoolean decided = new AtomicBoolean();

  Route(Session session, Detours detours, JsonNode paused) {
    this.detours = detours;
    this.session = session;
    this.id = paused.path("requestId").asText();
    this.request = new Request(session, paused.path("networkId").asText(), paused.path("request"));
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
    requireUndecided(decided.get());
    Stub stub = new Stub(request, status, headers, body);
    // Electron leaves preflights, redirects and other schemes as they are.
    if (request.isPreflight() || !stub.isFinal() || !request.url().matches("https?:.*")) {
      answer(stub);
      return;
    }
    // On the detour, the cookie would be stored for the loopback address.
    String cookie = stub.removeCookie();
    if (cookie != null) {
      session.post("Network.setCookie", SetCookie.parameters(request.url(), cookie));
    }
    detour(stub);
  }

  void detour(Stub stub) {
    decide("Fetch.continueRequest", detours.begin(id, stub));
  }

  void answer(Stub stub) {
    decide("Fetch.fulfillRequest", stub.fulfilment());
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

  private void requireUndecided(boolean wasDecided) {
    if (wasDecided) {
      throw new CathodeException("The request to " + request.url() + " has been answered already.");
    }
  }

  private void decide(String method, Map<String, ?> details) {
    requireUndecided(decided.getAndSet(true));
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
