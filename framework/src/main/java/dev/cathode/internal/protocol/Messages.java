package dev.cathode.internal.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The wire form of calls, answers and events. */
final class Messages {
  private Messages() {}

  static byte[] call(int id, String sessionId, String method, Map<String, ?> params) {
    Map<String, Object> message = new LinkedHashMap<>();
    message.put("id", id);
    message.put("method", method);
    message.put("params", params);
    if (!sessionId.isEmpty()) {
      message.put("sessionId", sessionId);
    }
    try {
      return Json.MAPPER.writeValueAsBytes(message);
    } catch (JsonProcessingException e) {
      throw new CathodeException(
          "The parameters of " + method + " are not JSON: " + e.getOriginalMessage(), e);
    }
  }

  static JsonNode read(byte[] bytes, int offset, int length) throws IOException {
    return Json.MAPPER.readTree(bytes, offset, length);
  }
}
