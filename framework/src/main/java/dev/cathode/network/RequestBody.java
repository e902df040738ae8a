package dev.cathode.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.protocol.Session;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.Map;
import java.util.function.Supplier;

/** Reads a request's body. An event leaves out a blob, which then has to be asked for. */
final class RequestBody {
  private RequestBody() {}

  static Supplier<String> of(Session session, String networkId, JsonNode request) {
    JsonNode parts = request.path("postDataEntries");
    boolean whole = !parts.isEmpty() && parts.valueStream().allMatch(part -> part.has("bytes"));
    if (!whole && request.path("hasPostData").asBoolean()) {
      return () -> ask(session, networkId);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    parts.forEach(part -> bytes.writeBytes(Base64.getDecoder().decode(part.get("bytes").asText())));
    String text = bytes.toString(UTF_8);
    return () -> text;
  }

  private static String ask(Session session, String networkId) {
    JsonNode answer = session.send("Network.getRequestPostData", Map.of("requestId", networkId));
    String body = answer.path("postData").asText();
    return answer.path("base64Encoded").asBoolean()
        ? new String(Base64.getDecoder().decode(body), UTF_8)
        : body;
  }
}
