package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.Optional;

/**
 * What the quick input widget shows.
 *
 * @param step tells one question of a series from the next
 */
public record QuickInputState(String value, String step, boolean hasList, String message) {
  /** Empty while the widget is closed. Belongs inside a wait. */
  public static Optional<QuickInputState> in(EditorWindow window) {
    JsonNode state =
        window.call(Shortcuts.QUICK_INPUT, "state", window.selectors().part("quickInput"));
    return Optional.ofNullable(Json.MAPPER.convertValue(state, QuickInputState.class));
  }

  /** The message takes no part, since a validation may change it at any time. */
  public boolean isSameQuestionAs(QuickInputState other) {
    return value.equals(other.value) && step.equals(other.step) && hasList == other.hasList;
  }
}
