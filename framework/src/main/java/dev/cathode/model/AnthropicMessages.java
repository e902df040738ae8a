package dev.cathode.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Anthropic's messages. */
final class AnthropicMessages implements Dialect {
  private static final String SIGNATURE = "c2NyaXB0ZWQ=";

  @Override
  public ModelRequest readRequest(JsonNode json, String body) {
    List<Message> messages = new ArrayList<>();
    if (json.hasNonNull("system")) {
      String system = Dialect.textOf(json.get("system"));
      messages.add(new Message(Message.Role.SYSTEM, system, List.of(), List.of()));
    }
    json.path("messages").forEach(message -> read(message, messages));
    return new ModelRequest(
        json.path("model").asText(),
        json.path("stream").asBoolean(),
        messages,
        json.path("tools").valueStream().map(tool -> tool.path("name").asText()).toList(),
        body);
  }

  /** One user message may hold tool results and then text, which are two messages elsewhere. */
  private static void read(JsonNode message, List<Message> into) {
    List<ToolUse> calls = new ArrayList<>();
    List<ToolResult> results = new ArrayList<>();
    for (JsonNode block : message.path("content")) {
      String type = block.path("type").asText();
      if (type.equals("tool_use")) {
        String arguments = block.path("input").toString();
        calls.add(new ToolUse(block.path("id").asText(), block.path("name").asText(), arguments));
      } else if (type.equals("tool_result")) {
        results.add(
            new ToolResult(
                block.path("tool_use_id").asText(),
                Dialect.textOf(block.path("content")),
                block.path("is_error").asBoolean()));
      }
    }
    String text = Dialect.textOf(message.path("content"));
    if (!results.isEmpty()) {
      into.add(new Message(Message.Role.TOOL, "", List.of(), results));
    }
    if (message.path("role").asText().equals("assistant")) {
      into.add(new Message(Message.Role.ASSISTANT, text, calls, List.of()));
    } else if (message.path("role").asText().equals("system")) {
      into.add(new Message(Message.Role.SYSTEM, text, List.of(), List.of()));
    } else if (results.isEmpty() || !text.isEmpty()) {
      into.add(new Message(Message.Role.USER, text, List.of(), List.of()));
    }
  }

  @Override
  public void readReply(JsonNode json, HeardReply heard) {
    int index = json.path("index").asInt();
    switch (json.path("type").asText()) {
      case "message" -> {
        JsonNode blocks = json.path("content");
        for (int i = 0; i < blocks.size(); i++) {
          hear(i, blocks.get(i), blocks.get(i).path("input").toString(), heard);
        }
      }
      case "content_block_start" -> hear(index, json.path("content_block"), "", heard);
      case "content_block_delta" ->
          hear(index, json.path("delta"), json.at("/delta/partial_json").asText(), heard);
      default -> {}
    }
  }

  private static void hear(int index, JsonNode block, String arguments, HeardReply heard) {
    switch (block.path("type").asText()) {
      case "thinking", "thinking_delta" -> heard.thinking(block.path("thinking").asText());
      case "text", "text_delta" -> heard.text(block.path("text").asText());
      case "tool_use", "input_json_delta" ->
          heard.call(index, block.path("id").asText(), block.path("name").asText(), arguments);
      default -> {}
    }
  }

  @Override
  public Object whole(ModelRequest request, Reply.Content reply) {
    ObjectNode message = message(request, reply.tokens()).put("stop_reason", stopReason(reply));
    ArrayNode content = message.putArray("content");
    if (!reply.thinking().isEmpty()) {
      content.addPOJO(thinkingBlock(reply.thinking(), SIGNATURE));
    }
    if (!reply.text().isEmpty()) {
      content.addPOJO(Map.of("type", "text", "text", reply.text()));
    }
    reply.calls().forEach(call -> content.addPOJO(toolBlock(call, Json.parse(call.arguments()))));
    return message;
  }

  @Override
  public Object error(Reply.Failure failure) {
    String type =
        switch (failure.status()) {
          case 401 -> "authentication_error";
          case 403 -> "permission_error";
          case 404 -> "not_found_error";
          case 429 -> "rate_limit_error";
          case 529 -> "overloaded_error";
          default -> failure.status() >= 500 ? "api_error" : "invalid_request_error";
        };
    return Map.of("type", "error", "error", Map.of("type", type, "message", failure.message()));
  }

  @Override
  public Dialect.Streamer stream(ModelRequest request, EventSink events) {
    return new Events(request, events);
  }

  private static ObjectNode message(ModelRequest request, int outputTokens) {
    ObjectNode message = Json.MAPPER.createObjectNode().put("id", "msg_" + UUID.randomUUID());
    message.put("type", "message").put("role", "assistant").put("model", request.model());
    message.putNull("stop_reason").putNull("stop_sequence").putArray("content");
    return message.putPOJO(
        "usage", Map.of("input_tokens", Dialect.tokensIn(request), "output_tokens", outputTokens));
  }

  private static Map<String, Object> thinkingBlock(String text, String signature) {
    return Map.of("type", "thinking", "thinking", text, "signature", signature);
  }

  private static Map<String, Object> toolBlock(ToolUse call, Object input) {
    Object caller = Map.of("type", "direct");
    return Map.of(
        "type", "tool_use", "id", call.id(), "name", call.name(), "input", input, "caller", caller);
  }

  private static String stopReason(Reply.Content reply) {
    return reply.calls().isEmpty() ? "end_turn" : "tool_use";
  }

  private static final class Events implements Dialect.Streamer {
    private final ModelRequest request;
    private final EventSink events;
    private int index = -1;

    /** A block stays open across a pause, so that the text on both sides is one block. */
    private @Nullable Object openType;

    Events(ModelRequest request, EventSink events) {
      this.request = request;
      this.events = events;
    }

    @Override
    public void start() throws IOException {
      send("message_start", Map.of("message", message(request, 1)));
    }

    @Override
    public void thinking(String text) throws IOException {
      if (!"thinking".equals(openType)) {
        open(thinkingBlock("", ""));
      }
      deltas("thinking_delta", "thinking", text);
    }

    @Override
    public void text(String text) throws IOException {
      if (!"text".equals(openType)) {
        open(Map.of("type", "text", "text", ""));
      }
      deltas("text_delta", "text", text);
    }

    @Override
    public void call(ToolUse call) throws IOException {
      open(toolBlock(call, Map.of()));
      deltas("input_json_delta", "partial_json", call.arguments());
    }

    @Override
    public void finish(Reply.Content reply) throws IOException {
      closeBlock();
      ObjectNode delta = Json.MAPPER.createObjectNode().put("stop_reason", stopReason(reply));
      Object usage = Map.of("output_tokens", reply.tokens());
      send("message_delta", Map.of("delta", delta.putNull("stop_sequence"), "usage", usage));
      send("message_stop", Map.of());
    }

    private void open(Map<String, Object> block) throws IOException {
      closeBlock();
      openType = block.get("type");
      send("content_block_start", Map.of("index", ++index, "content_block", block));
    }

    private void closeBlock() throws IOException {
      if ("thinking".equals(openType)) {
        deltas("signature_delta", "signature", SIGNATURE);
      }
      if (openType != null) {
        send("content_block_stop", Map.of("index", index));
      }
    }

    private void deltas(String type, String field, String text) throws IOException {
      for (String fragment : EventSink.fragments(text)) {
        Object delta = Map.of("type", type, field, fragment);
        send("content_block_delta", Map.of("index", index, "delta", delta));
      }
    }

    private void send(String type, Map<String, ?> fields) throws IOException {
      ObjectNode event = Json.MAPPER.createObjectNode().put("type", type);
      fields.forEach(event::putPOJO);
      events.event(type, Json.write(event));
    }
  }
}
