package dev.cathode.vscode.internal.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Tells what changes in a settings file from the moment that this is made. */
public final class SettingsChange {
  private final Path file;
  private final JsonNode before;

  public SettingsChange(Path file) {
    this.file = file;
    this.before = read();
  }

  public Path file() {
    return file;
  }

  /** The new value of each setting that has changed, with JSON's null for one that has gone. */
  public Map<String, JsonNode> sinceThen() {
    JsonNode after = read();
    Map<String, JsonNode> changes = new HashMap<>();
    before.forEachEntry((key, value) -> changes.put(key, NullNode.getInstance()));
    after.forEachEntry(changes::put);
    changes.keySet().removeIf(key -> before.path(key).equals(after.path(key)));
    return changes;
  }

  private JsonNode read() {
    try {
      JsonNode content =
          Files.exists(file) ? Json.readUserFile(file) : Json.MAPPER.createObjectNode();
      JsonNode settings =
          file.toString().endsWith(".code-workspace") ? content.path("settings") : content;
      return settings.isObject() ? settings : Json.MAPPER.createObjectNode();
    } catch (CathodeException brokenByTest) {
      return Json.MAPPER.createObjectNode();
    }
  }
}
