package dev.cathode.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.VersionedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The file format of a recorded conversation. */
record Recording(int formatVersion, List<Exchange> exchanges) {
  static final int VERSION = 1;

  /**
   * @param earlierReplies how often the model had replied in this conversation
   * @param toolResults what the agent had just reported; only for the reader
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Exchange(
      String prompt,
      int earlierReplies,
      boolean offersTools,
      @Nullable List<String> toolResults,
      Said reply) {}

  /** A reply; with a status it is an HTTP error, and the text is its message. */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Said(
      @Nullable Integer status,
      @Nullable String reasoning,
      @Nullable String text,
      @Nullable List<Call> toolCalls,
      @Nullable Boolean cut) {

    static Said of(Reply reply, UnaryOperator<String> edit) {
      if (reply instanceof Reply.Failure failure) {
        return new Said(failure.status(), null, edit.apply(failure.message()), null, null);
      }
      Reply.Content content = (Reply.Content) reply;
      return new Said(
          null,
          edit.apply(content.thinking()),
          edit.apply(content.text()),
          content.calls().stream().map(call -> Call.of(call, edit)).toList(),
          content.all(Part.Cut.class).isEmpty() ? null : true);
    }

    Reply toReply(UnaryOperator<String> edit) {
      String said = edit.apply(Objects.requireNonNullElse(text, ""));
      if (status != null) {
        return new Reply.Failure(status, said);
      }
      HeardReply heard = new HeardReply();
      heard.thinking(edit.apply(Objects.requireNonNullElse(reasoning, "")));
      heard.text(said);
      List<Call> calls = Objects.requireNonNullElse(toolCalls, List.of());
      for (int i = 0; i < calls.size(); i++) {
        JsonNode arguments = edited(calls.get(i).arguments(), edit);
        String json = arguments.isTextual() ? arguments.asText() : arguments.toString();
        heard.call(i, "", calls.get(i).name(), json);
      }
      return heard.reply(!Objects.equals(cut, true));
    }
  }

  /**
   * @param arguments an object, or the text itself where the model's JSON was not valid
   */
  record Call(String name, JsonNode arguments) {
    static Call of(ToolUse call, UnaryOperator<String> edit) {
      JsonNode arguments;
      try {
        arguments = Json.parse(call.arguments());
      } catch (CathodeException invalid) {
        arguments = JsonNodeFactory.instance.textNode(call.arguments());
      }
      return new Call(call.name(), edited(arguments, edit));
    }
  }

  /** Edits each string by itself, so that a backslash in a Windows path stays valid JSON. */
  private static JsonNode edited(JsonNode node, UnaryOperator<String> edit) {
    if (node.isObject()) {
      ObjectNode copy = Json.MAPPER.createObjectNode();
      node.forEachEntry((name, value) -> copy.set(name, edited(value, edit)));
      return copy;
    }
    if (node.isArray()) {
      return Json.MAPPER
          .createArrayNode()
          .addAll(node.valueStream().map(v -> edited(v, edit)).toList());
    }
    return node.isTextual() ? JsonNodeFactory.instance.textNode(edit.apply(node.asText())) : node;
  }

  static Recording read(Path file) {
    if (!Files.exists(file)) {
      throw new CathodeException(
          "There is no recording at %s. Make one with record(upstream, file)."
              .formatted(file.toAbsolutePath()));
    }
    Recording recording = VersionedFile.read(file, "recording", VERSION, Recording.class);
    if (recording.exchanges == null || !recording.exchanges.stream().allMatch(Recording::isWhole)) {
      throw new CathodeException(
          file
              + " is not a recording: it needs \"exchanges\", each with a \"prompt\" and a \"reply\", and each tool call a \"name\" and \"arguments\"");
    }
    return recording;
  }

  private static boolean isWhole(@Nullable Exchange exchange) {
    if (exchange == null || exchange.prompt == null || exchange.reply == null) {
      return false;
    }
    List<Call> calls = exchange.reply.toolCalls;
    return calls == null
        || calls.stream().allMatch(c -> c != null && c.name != null && c.arguments != null);
  }

  void write(Path file) throws IOException {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter().withArrayIndenter(indenter).withObjectIndenter(indenter);
    Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    Files.write(file, Json.MAPPER.writer(layout).writeValueAsBytes(this));
  }
}
