package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Supplier;

/** The answer to a {@link Request}. */
public final class Response {
  private final Request request;
  private final int status;
  private final Map<String, String> headers;
  private final Supplier<byte[]> body;

  Response(Request request, JsonNode response, Supplier<byte[]> body) {
    this.request = request;
    this.status = response.path("status").asInt();
    this.headers = Request.headersOf(response);
    this.body = body;
  }

  public Request request() {
    return request;
  }

  public String url() {
    return request.url();
  }

  public int status() {
    return status;
  }

  /** The headers, by names in any case. */
  public Map<String, String> headers() {
    return headers;
  }

  /** The body, once it is complete. The window keeps it only until it navigates. */
  public byte[] body() {
    return body.get();
  }

  public String text() {
    return new String(body(), StandardCharsets.UTF_8);
  }

  @Override
  public String toString() {
    return request.toString();
  }
}
