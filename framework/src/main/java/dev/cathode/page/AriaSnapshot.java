package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.wait.NotYet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the outline that {@code snapshot.js} gives as indented text, with that of each frame. */
final class AriaSnapshot {
  private final Query query;
  private final @Nullable ElementRefs refs;
  private final StringBuilder text = new StringBuilder();
  private final Map<Long, String> labels = new LinkedHashMap<>();

  private AriaSnapshot(Query query, @Nullable ElementRefs refs) {
    this.query = query;
    this.refs = refs;
  }

  static String of(Query query) {
    return of(query, null).text();
  }

  static ElementRefs.Outline of(Query query, @Nullable ElementRefs refs) {
    return query
        .driver()
        .step(
            "Outline " + query.place().name(),
            () -> query.until("to be there", scope -> new AriaSnapshot(query, refs).take(scope)));
  }

  private ElementRefs.Outline take(Scope scope) {
    writeDocument(scope, query.call(scope, "snapshot", numbering()), "");
    return new ElementRefs.Outline(text.toString(), labels);
  }

  private @Nullable Map<String, ?> numbering() {
    return refs == null ? null : refs.numbering();
  }

  /** A document's numbers are all noted before any of its frames is asked. */
  private void writeDocument(Scope scope, JsonNode items, String indent) {
    if (refs != null) {
      items.findValues("ref").forEach(number -> refs.seen(number.asLong()));
    }
    write(scope, items, indent);
  }

  private void write(Scope scope, JsonNode items, String indent) {
    for (JsonNode item : items) {
      text.append(indent).append("- ");
      if (item.isTextual()) {
        text.append("text: ").append(item.asText()).append('\n');
        continue;
      }
      boolean named = !item.path("name").asText().isEmpty();
      String label = item.path("role").asText() + (named ? " " + item.get("name") : "");
      text.append(label);
      if (item.has("ref")) {
        text.append(" [ref=e").append(item.get("ref").asLong()).append(']');
        labels.put(item.get("ref").asLong(), label);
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
      JsonNode items =
          frame.isolated().call(PageScripts.locators(), "snapshot", List.of(), numbering());
      writeDocument(frame, items, indent);
    } catch (NotYet | CathodeException unavailable) {
      text.append(indent)
          .append("- text: (not available: ")
          .append(unavailable.getMessage())
          .append(")\n");
    }
  }
}
