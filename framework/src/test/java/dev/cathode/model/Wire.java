package dev.cathode.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A plain client, for tests that need to see or shape the bytes. */
final class Wire {
  static final String KEY = "my-private-key-123";
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  private Wire() {}

  /** A request with tools on offer, whose messages are the user's and the model's in turn. */
  static Map<String, Object> conversation(String... texts) {
    List<Object> messages = new ArrayList<>();
    for (String text : texts) {
      messages.add(
          Map.of("role", messages.size() % 2 == 0 ? "user" : "assistant", "content", text));
    }
    Object tool = Map.of("name", "Read", "function", Map.of("name", "Read"));
    return new HashMap<>(Map.of("messages", messages, "tools", List.of(tool)));
  }

  static CompletableFuture<HttpResponse<String>> start(String url, Object body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .header("Authorization", "Bearer " + KEY)
            .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)))
            .build();
    return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString());
  }

  static HttpResponse<String> post(ScriptedModel model, Object body) {
    return start(model.url() + "/chat/completions", body).join();
  }

  static JsonNode reply(ScriptedModel model, Object body) {
    HttpResponse<String> response = post(model, body);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.parse(response.body()).at("/choices/0/message");
  }

  static String answer(ScriptedModel model, String... texts) {
    return reply(model, conversation(texts)).path("content").asText();
  }
}
