package dev.cathode.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Resources;
import dev.cathode.internal.support.VersionedFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where things are in one chat UI. It is immutable.
 *
 * <pre>{@code
 * ChatProfile.named("Acme")
 *     .with(ChatPart.COMPOSER, "[contenteditable]")
 *     .with(ChatPart.TURN, ".reply")
 *     .with(ChatPart.BUSY, ".spinner")
 *     .with(ChatPart.ANSWER, ".markdown");
 * }</pre>
 */
public final class ChatProfile {
  private static final int FORMAT = 1;
  private static final List<ChatPart> REQUIRED =
      List.of(ChatPart.COMPOSER, ChatPart.TURN, ChatPart.BUSY, ChatPart.ANSWER);

  private record Stored(
      int formatVersion,
      @Nullable String name,
      @Nullable Map<String, @Nullable String> selectors) {}

  private final String name;
  private final Map<ChatPart, String> selectors;

  private ChatProfile(String name, Map<ChatPart, String> selectors) {
    this.name = name;
    this.selectors = selectors;
  }

  /** A profile that names nothing yet. */
  public static ChatProfile named(String name) {
    return new ChatProfile(name, Map.of());
  }

  /** LoopAgent's chat, which is the default. */
  public static ChatProfile loopAgent() {
    return shipped("loop-agent.json");
  }

  /** The Chat view that is built into VS Code, for use on the workbench. */
  public static ChatProfile vsCodeChat() {
    return shipped("vscode-chat.json");
  }

  /**
   * Reads a profile from JSON, which may have comments and trailing commas.
   *
   * @throws CathodeException if a key is unknown or a required one is missing
   */
  public static ChatProfile read(Path file) {
    Stored stored = VersionedFile.read(file, "chat profile", FORMAT, Stored.class);
    return of(stored, file.toString()).requireComplete();
  }

  private static ChatProfile shipped(String resource) {
    JsonNode json = Json.parse(Resources.text(ChatProfile.class, resource));
    return of(Json.MAPPER.convertValue(json, Stored.class), resource);
  }

  private static ChatProfile of(Stored stored, String source) {
    Map<String, ChatPart> parts =
        Stream.of(ChatPart.values()).collect(Collectors.toMap(ChatPart::key, part -> part));
    ChatProfile profile = named(Objects.requireNonNullElse(stored.name(), source));
    Map<String, @Nullable String> given = stored.selectors();
    if (given == null) {
      return profile;
    }
    for (Map.Entry<String, @Nullable String> entry : given.entrySet()) {
      ChatPart part = parts.get(entry.getKey());
      if (part == null) {
        throw new CathodeException(
            "%s has the unknown selector \"%s\". Did you mean \"%s\"?"
                .formatted(
                    source,
                    entry.getKey(),
                    Phrases.byLikeness(entry.getKey(), parts.keySet()).get(0)));
      }
      profile = profile.with(part, Objects.requireNonNullElse(entry.getValue(), ""));
    }
    return profile;
  }

  /** A copy with this selector for the part; a blank one takes the part out. */
  public ChatProfile with(ChatPart part, String selector) {
    Map<ChatPart, String> changed = new HashMap<>(selectors);
    changed.put(part, selector);
    changed.values().removeIf(String::isBlank);
    return new ChatProfile(name, Map.copyOf(changed));
  }

  /** The selector for a part, if the profile names it. */
  public Optional<String> selector(ChatPart part) {
    return Optional.ofNullable(selectors.get(part));
  }

  String require(ChatPart part) {
    return selector(part)
        .orElseThrow(
            () ->
                new CathodeException(
                    "The %s has no selector for \"%s\"".formatted(this, part.key())));
  }

  ChatProfile requireComplete() {
    REQUIRED.forEach(this::require);
    return this;
  }

  /** As the page-side code takes it. */
  Map<String, PartSelector> forPage() {
    return selectors.entrySet().stream()
        .collect(Collectors.toMap(e -> e.getKey().key(), e -> PartSelector.parse(e.getValue())));
  }

  @Override
  public String toString() {
    return "chat profile " + Phrases.quote(name);
  }
}
