package dev.cathode.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;

/** One vendor's wire protocol. */
sealed interface Dialect permits OpenAiChat, AnthropicMessages {
  /** The dialect that is served at a path, whatever comes before the endpoint's name. */
  static Optional<Dialect> at(String path) {
    if (path.endsWith("/chat/completions")) {
      return Optional.of(new OpenAiChat());
    }
    return path.endsWith("/messages") ? Optional.of(new AnthropicMessages()) : Optional.empty();
  }

  ModelRequest readRequest(JsonNode json, String body);

  /** The body of a reply that is not streamed. */
  Object whole(ModelRequest request, Reply.Content reply);

  Object error(Reply.Failure failure);

  Streamer stream(ModelRequest request, EventSink events);

  /** Takes in one event of a real model's stream, or its whole body. */
  void readReply(JsonNode json, HeardReply heard);

  /** Writes one streamed reply. */
  interface Streamer {
    void start() throws IOException;

    void thinking(String text) throws IOException;

    void text(String text) throws IOException;

    void call(ToolUse call) throws IOException;

    void finish(Reply.Content reply) throws IOException;
  }

  /** Both protocols give content as a string or as a list of blocks. */
  static String textOf(JsonNode content) {
    if (!content.isArray()) {
      return content.asText("");
    }
    return content
        .valueStream()
        .filter(block -> block.hasNonNull("text"))
        .map(block -> block.get("text").asText())
        .collect(Collectors.joining("\n"));
  }

  static int tokensIn(ModelRequest request) {
    return 1 + request.body().length() / 4;
  }
}
