package dev.cathode.vscode.internal.profile;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The value of one of VS Code's settings.
 *
 * @param typed the text that it was read from, if it was written as {@code key=value}
 */
public record UserSetting(JsonNode value, @Nullable String typed) {
  public static UserSetting of(@Nullable Object value) {
    return new UserSetting(
        Json.parse(Json.write(value instanceof Path ? value.toString() : value)), null);
  }

  /** Reads {@code key=value} into the map. */
  public static void assign(String assignment, Map<String, UserSetting> settings) {
    int equals = assignment.indexOf('=');
    String key = assignment.substring(0, Math.max(equals, 0)).strip();
    if (key.isEmpty()) {
      throw new CathodeException(
          "The setting " + Phrases.quote(assignment) + " is not key=value, as in editor.tabSize=2");
    }
    String text = assignment.substring(equals + 1).strip();
    settings.put(key, new UserSetting(jsonOrText(text), text));
  }

  private static JsonNode jsonOrText(String text) {
    try {
      JsonNode json =
          Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
      return json.isMissingNode() ? TextNode.valueOf(text) : json;
    } catch (JsonProcessingException notJson) {
      return TextNode.valueOf(text);
    }
  }

  /** Keeps {@code 1.10} from becoming a number when the setting is declared as a string. */
  JsonNode valueFor(boolean declaredAsString) {
    return declaredAsString && typed != null && !value.isTextual()
        ? TextNode.valueOf(typed)
        : value;
  }
}
