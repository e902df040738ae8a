package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Phrases;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request that a window or a frame made. */
public final class Request {
  private final String url;
  private final String method;
  private final Map<String, String> headers;
  private final Supplier<String> postData;
  private volatile @Nullable Response response;
  private volatile @Nullable String failure;
  private volatile boolean finished;

  Request(Session session, String networkId, JsonNode request) {
    url = request.path("url").asText();
    method = request.path("method").asText();
    headers = headersOf(request);
    postData = RequestBody.of(session, networkId, request);
  }

  static Map<String, String> headersOf(JsonNode message) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    message.path("headers").forEachEntry((name, value) -> headers.put(name, value.asText()));
    return Collections.unmodifiableMap(headers);
  }

  public String url() {
    return url;
  }

  public String method() {
    return method;
  }

  /** The headers, by names in any case. */
  public Map<String, String> headers() {
    return headers;
  }

  /** The body as text; empty if there is none. The window keeps a blob only until it navigates. */
  public String postData() {
    return postData.get();
  }

  /** The response, once its headers have come. */
  public Optional<Response> response() {
    return Optional.ofNullable(response);
  }

  /** Why it failed, such as {@code net::ERR_FAILED}. An HTTP error status is no failure. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** Chromium's own question before a request to another origin. */
  boolean isPreflight() {
    return headers.containsKey("Access-Control-Request-Method");
  }

  boolean isFinished() {
    return finished;
  }

  void answered(Response answer) {
    response = answer;
  }

  void finish(@Nullable String cause) {
    failure = cause;
    finished = true;
  }

  @Override
  public String toString() {
    String outcome =
        failure()
            .or(() -> response().map(answer -> Integer.toString(answer.status())))
            .orElse("pending");
    return method + " " + Phrases.cut(url, 300) + " (" + outcome + ")";
  }
}
