package dev.cathode.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of a turn, put together from the changes that the page reports. */
final class Transcript {
  /** The characters that are kept of one turn. */
  private static final int LIMIT = 64_000_000;

  /** A stretch of reasoning or answer, or a tool call. */
  private static final class Piece {
    final Map<String, StringBuilder> fields = new HashMap<>();
    final String id;
    final Duration after;
    ToolCall.Status status = ToolCall.Status.RUNNING;

    Piece(String id, Duration after) {
      this.id = id;
      this.after = after;
    }

    String text(ChatPart field) {
      StringBuilder text = fields.get(field.key());
      return text == null ? "" : text.toString();
    }
  }

  private final List<Piece> byId = new ArrayList<>();
  private final Map<String, List<Piece>> byKind = new HashMap<>();
  private final List<StatusChange> statuses = new ArrayList<>();
  private @Nullable Duration firstOutput;
  private long size;

  static Duration millis(JsonNode number) {
    return Duration.ofNanos(Math.round(number.asDouble() * 1e6));
  }

  void apply(JsonNode changes) {
    for (JsonNode added : changes.path("added")) {
      Piece piece = new Piece(added.path("key").asText(), millis(added.path("after")));
      byId.add(piece);
      byKind
          .computeIfAbsent(added.path("kind").asText(), kind -> new ArrayList<>())
          .add(added.path("at").asInt(), piece);
    }
    for (JsonNode change : changes.path("changed")) {
      Piece piece = byId.get(change.path("id").asInt());
      piece.status = ToolCall.Status.valueOf(change.path("status").asText());
      change.path("edits").forEachEntry((field, edit) -> edit(piece, field, edit));
    }
    for (JsonNode status : changes.path("statuses")) {
      statuses.add(new StatusChange(status.path("status").asText(), millis(status.path("after"))));
    }
    if (changes.hasNonNull("firstOutput")) {
      firstOutput = millis(changes.get("firstOutput"));
    }
  }

  private void edit(Piece piece, String field, JsonNode edit) {
    StringBuilder text = piece.fields.computeIfAbsent(field, name -> new StringBuilder());
    int keep = edit.path("keep").asInt();
    String added = edit.path("add").asText();
    size += keep + added.length() - text.length();
    if (size > LIMIT) {
      throw new CathodeException(
          "The turn has more than " + LIMIT + " characters, which is the limit");
    }
    text.setLength(keep);
    text.append(added);
  }

  boolean isEmpty() {
    return firstOutput == null;
  }

  /** The stretches of one kind, with an empty line between them. */
  String text(ChatPart kind) {
    return pieces(kind)
        .map(piece -> piece.text(kind))
        .filter(text -> !text.isBlank())
        .collect(Collectors.joining("\n\n"));
  }

  List<ShownCall> calls() {
    return pieces(ChatPart.TOOL_CALL)
        .map(
            piece ->
                new ShownCall(
                    piece.id,
                    piece.text(ChatPart.TOOL_NAME).strip(),
                    piece.text(ChatPart.TOOL_LABEL).strip(),
                    piece.text(ChatPart.TOOL_INPUT),
                    piece.text(ChatPart.TOOL_OUTPUT),
                    piece.status,
                    piece.after))
        .toList();
  }

  List<StatusChange> statuses() {
    return statuses;
  }

  Optional<Duration> firstOutput() {
    return Optional.ofNullable(firstOutput);
  }

  private Stream<Piece> pieces(ChatPart kind) {
    return byKind.getOrDefault(kind.key(), List.of()).stream();
  }
}
