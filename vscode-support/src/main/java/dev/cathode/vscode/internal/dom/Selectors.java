package dev.cathode.vscode.internal.dom;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Resources;
import dev.cathode.vscode.internal.install.EditorVersion;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The CSS for VS Code's own DOM in one editor. All of it stands in {@code selectors.json}, where a
 * value is a selector, or an object from the first version that needs a selector to that selector.
 */
public final class Selectors {
  private static final JsonNode TABLE =
      Json.parse(Resources.text(Selectors.class, "selectors.json"));

  private final Map<String, String> overrides;
  private final EditorVersion version;

  private Selectors(Map<String, String> overrides, EditorVersion version) {
    this.overrides = overrides;
    this.version = version;
  }

  /**
   * The table with the user's changes: those in the file that the settings name, then the given.
   */
  public static Selectors of(EditorVersion version, Settings settings, Map<String, String> given) {
    Map<String, String> overrides = new HashMap<>();
    settings.find(Setting.VSCODE_SELECTORS).ifPresent(file -> read(file, overrides));
    overrides.putAll(given);
    overrides.forEach(
        (key, css) -> {
          entry(key);
          if (css.isBlank()) {
            throw new CathodeException(
                "The selector for " + key + " is blank. Leave it out to keep Cathode's own.");
          }
        });
    return new Selectors(overrides, version);
  }

  private static void read(Path file, Map<String, String> overrides) {
    JsonNode content = Json.readUserFile(file);
    if (!content.isObject() || !content.valueStream().allMatch(JsonNode::isTextual)) {
      throw new CathodeException(
          file + " must be a JSON object with a selector, as text, for each key");
    }
    content.forEachEntry((key, css) -> overrides.put(key, css.asText()));
  }

  public EditorVersion version() {
    return version;
  }

  /** The selector with a key such as {@code activityBar.item}. */
  public String css(String key) {
    String override = overrides.get(key);
    return override != null ? override : choose(entry(key), version);
  }

  /** The selectors of one part, by their keys without {@code part.}, to hand to a script. */
  public Map<String, String> part(String part) {
    Map<String, String> selectors = new HashMap<>();
    keys()
        .filter(key -> key.startsWith(part + "."))
        .forEach(key -> selectors.put(key.substring(part.length() + 1), css(key)));
    return selectors;
  }

  static String choose(JsonNode entry, EditorVersion version) {
    return entry
        .propertyStream()
        .filter(since -> version.compareTo(EditorVersion.parse(since.getKey())) >= 0)
        .max(Comparator.comparing(since -> EditorVersion.parse(since.getKey())))
        .map(Map.Entry::getValue)
        .orElse(entry)
        .asText();
  }

  private static JsonNode entry(String key) {
    JsonNode entry = TABLE.get(key);
    if (entry == null) {
      throw new CathodeException(
          "There is no selector "
              + Phrases.quote(key)
              + ". Did you mean "
              + Phrases.byLikeness(key, keys().toList()).get(0)
              + "?");
    }
    return entry;
  }

  private static Stream<String> keys() {
    return TABLE.propertyStream().map(Map.Entry::getKey);
  }
}
