package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.wait.NotYet;
import java.util.List;

/** Writes the outline that {@code snapshot.js} gives as indented text, with that of each frame. */
final class AriaSnapshot {
  private final Query query;
  private final StringBuilder text = new StringBuilder();

  private AriaSnapshot(Query query) {
    this.query = query;
  }

  static String of(Query query) {
    return query
        .driver()
        .step(
            "Outline " + query.place().name(),
            () ->
                query.until(
                    "to be there",
                    scope -> {
                      AriaSnapshot snapshot = new AriaSnapshot(query);
                      snapshot.write(scope, query.call(scope, "snapshot"), "");
                      return snapshot.text.toString();
                    }));
  }

  private void write(Scope scope, JsonNode items, String indent) {
    for (JsonNode item : items) {
      text.append(indent).append("- ");
      if (item.isTextual()) {
        text.append("text: ").append(item.asText()).append('\n');
        continue;
      }
      text.append(item.path("role").asText());
      if (!item.path("name").asText().isEmpty()) {
        text.append(' ').append(item.get("name"));
      }
      item.path("states").forEach(state -> text.append(" [").append(state.asText()).append(']'));
      JsonNode children = item.path("children");
      if (children.size() == 1 && children.get(0).isTextual()) {
        text.append(": ").append(children.get(0).asText()).append('\n');
      } else {
        text.append('\n');
        write(scope, children, indent + "  ");
      }
      if (item.has("frame")) {
        writeFrame(scope, item.get("frame").asInt(), indent + "  ");
      }
    }
  }

  private void writeFrame(Scope parent, int token, String indent) {
    try {
      Scope frame = FrameElements.shownBy(query.driver(), new Scope.Host(parent, "", token));
      write(frame, frame.isolated().call(PageScripts.locators(), "snapshot", List.of()), indent);
    } catch (NotYet | CathodeException unavailable) {
      text.append(indent)
          .append("- text: (not available: ")
          .append(unavailable.getMessage())
          .append(")\n");
    }
  }
}
