package dev.cathode.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** OpenAI's chat completions, with reasoning in {@code reasoning_content} as others extend it. */
final class OpenAiChat implements Dialect {
  private final String id = "chatcmpl-" + UUID.randomUUID();
  private final long created = Instant.now().getEpochSecond();

  @Override
  public ModelRequest readRequest(JsonNode json, String body) {
    return new ModelRequest(
        json.path("model").asText(),
        json.path("stream").asBoolean(),
        json.path("messages").valueStream().map(OpenAiChat::message).toList(),
        json.path("tools").valueStream().map(tool -> tool.at("/function/name").asText()).toList(),
        body);
  }

  private static Message message(JsonNode json) {
    String text = Dialect.textOf(json.path("content"));
    return switch (json.path("role").asText()) {
      case "system", "developer" -> new Message(Message.Role.SYSTEM, text, List.of(), List.of());
      case "assistant" -> {
        List<ToolUse> calls = json.path("tool_calls").valueStream().map(OpenAiChat::use).toList();
        yield new Message(Message.Role.ASSISTANT, text, calls, List.of());
      }
      case "tool" -> {
        ToolResult result = new ToolResult(json.path("tool_call_id").asText(), text, false);
        yield new Message(Message.Role.TOOL, "", List.of(), List.of(result));
      }
      default -> new Message(Message.Role.USER, text, List.of(), List.of());
    };
  }

  private static ToolUse use(JsonNode call) {
    return new ToolUse(
        call.path("id").asText(""),
        call.at("/function/name").asText(""),
        call.at("/function/arguments").asText(""));
  }

  @Override
  public void readReply(JsonNode json, HeardReply heard) {
    JsonNode choice = json.at("/choices/0");
    JsonNode message = choice.has("delta") ? choice.path("delta") : choice.path("message");
    heard.thinking(message.path("reasoning_content").asText(message.path("reasoning").asText("")));
    heard.text(Dialect.textOf(message.path("content")));
    JsonNode calls = message.path("tool_calls");
    for (int i = 0; i < calls.size(); i++) {
      ToolUse use = use(calls.get(i));
      heard.call(calls.get(i).path("index").asInt(i), use.id(), use.name(), use.arguments());
    }
  }

  @Override
  public Object whole(ModelRequest request, Reply.Content reply) {
    ObjectNode body = envelope(request, "chat.completion");
    ObjectNode choice = body.putArray("choices").addObject().put("index", 0).putNull("logprobs");
    ObjectNode message = choice.put("finish_reason", finishReason(reply)).putObject("message");
    message.put("role", "assistant").put("content", reply.text()).putNull("refusal");
    if (!reply.thinking().isEmpty()) {
      message.put("reasoning_content", reply.thinking());
    }
    for (ToolUse call : reply.calls()) {
      describe(message.withArrayProperty("tool_calls").addObject(), call, call.arguments());
    }
    return body.putPOJO("usage", usage(request, reply));
  }

  @Override
  public Object error(Reply.Failure failure) {
    String type = failure.status() >= 500 ? "server_error" : "invalid_request_error";
    ObjectNode body = Json.MAPPER.createObjectNode();
    body.putObject("error")
        .put("message", failure.message())
        .put("type", failure.status() == 429 ? "rate_limit_error" : type)
        .putNull("param")
        .putNull("code");
    return body;
  }

  @Override
  public Dialect.Streamer stream(ModelRequest request, EventSink events) {
    return new Chunks(request, events);
  }

  private ObjectNode envelope(ModelRequest request, String kind) {
    ObjectNode body = Json.MAPPER.createObjectNode().put("id", id).put("object", kind);
    return body.put("created", created).put("model", request.model());
  }

  private static ObjectNode describe(ObjectNode into, ToolUse call, String arguments) {
    into.put("id", call.id()).put("type", "function");
    into.putObject("function").put("name", call.name()).put("arguments", arguments);
    return into;
  }

  private static String finishReason(Reply.Content reply) {
    return reply.calls().isEmpty() ? "stop" : "tool_calls";
  }

  private static Map<String, Integer> usage(ModelRequest request, Reply.Content reply) {
    int in = Dialect.tokensIn(request);
    int out = reply.tokens();
    return Map.of("prompt_tokens", in, "completion_tokens", out, "total_tokens", in + out);
  }

  private final class Chunks implements Dialect.Streamer {
    private final ModelRequest request;
    private final EventSink events;
    private int calls;

    Chunks(ModelRequest request, EventSink events) {
      this.request = request;
      this.events = events;
    }

    @Override
    public void start() throws IOException {
      delta(Map.of("role", "assistant", "content", ""), null);
    }

    @Override
    public void thinking(String text) throws IOException {
      for (String fragment : EventSink.fragments(text)) {
        delta(Map.of("reasoning_content", fragment), null);
      }
    }

    @Override
    public void text(String text) throws IOException {
      for (String fragment : EventSink.fragments(text)) {
        delta(Map.of("content", fragment), null);
      }
    }

    @Override
    public void call(ToolUse call) throws IOException {
      int index = calls++;
      ObjectNode head = describe(Json.MAPPER.createObjectNode().put("index", index), call, "");
      delta(Map.of("tool_calls", List.of(head)), null);
      for (String fragment : EventSink.fragments(call.arguments())) {
        Object more = Map.of("index", index, "function", Map.of("arguments", fragment));
        delta(Map.of("tool_calls", List.of(more)), null);
      }
    }

    @Override
    public void finish(Reply.Content reply) throws IOException {
      delta(Map.of(), finishReason(reply));
      // Clients that did not ask for this chunk may not expect one without choices.
      if (request.body().contains("\"include_usage\"")) {
        ObjectNode chunk = envelope(request, "chat.completion.chunk");
        chunk.putArray("choices");
        events.data(Json.write(chunk.putPOJO("usage", usage(request, reply))));
      }
      events.data("[DONE]");
    }

    private void delta(Map<String, ?> delta, @Nullable String finishReason) throws IOException {
      ObjectNode chunk = envelope(request, "chat.completion.chunk");
      ObjectNode choice = chunk.putArray("choices").addObject().put("index", 0);
      choice.putPOJO("delta", delta).put("finish_reason", finishReason);
      events.data(Json.write(chunk));
    }
  }
}
