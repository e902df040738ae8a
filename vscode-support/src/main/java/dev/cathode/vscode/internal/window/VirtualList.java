package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Json;
import dev.cathode.page.Locator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of VS Code's lists or trees, of which only the rows in view are in the DOM.
 *
 * @param container has the list inside it
 * @param kind the part of {@code selectors.json} whose {@code label}, {@code description} and
 *     {@code pane} take the place of those of {@code list}
 */
public record VirtualList(EditorWindow window, Locator container, String kind) {
  private static final Script LISTS =
      Script.isolated(VirtualList.class, "/dev/cathode/vscode/internal/window/lists.js");

  /** The row at a path of labels. Each use of it expands its parents and scrolls to it. */
  public Locator row(String... path) {
    return row(RowName.path(path));
  }

  public Locator row(List<RowName> path) {
    String call = path.stream().map(RowName::spelling).collect(Collectors.joining(", "));
    return (Locator)
        new CustomSearch(LISTS, "row", search(path), "item(" + call + ")").in(container);
  }

  /** The labels of all rows under a parent, or at the top. Belongs inside a wait. */
  public List<String> labels(String... parent) {
    return labels(RowName.path(parent));
  }

  public List<String> labels(List<RowName> parent) {
    return Json.texts(call("labels", parent));
  }

  /** Lets a wait go on while more rows may come. */
  public void requireLoaded() {
    call("requireLoaded", List.of());
  }

  /** The selector for a piece of a row, such as {@code label}. */
  public String css(String piece) {
    return Objects.requireNonNull(selectors().get(piece));
  }

  private JsonNode call(String function, List<RowName> path) {
    World world = Place.of(container).resolve().isolated();
    return world.call(LISTS, function, CustomSearch.stepsOf(container), search(path));
  }

  private Map<String, String> selectors() {
    Map<String, String> css = new HashMap<>(window.selectors().part("list"));
    Map<String, String> own = window.selectors().part(kind);
    Stream.of("label", "description", "pane")
        .filter(own::containsKey)
        .forEach(k -> css.put(k, own.get(k)));
    return css;
  }

  private Map<String, Object> search(List<RowName> path) {
    return Map.of("css", selectors(), "path", path, "kind", kind);
  }

  @Override
  public String toString() {
    return container.toString();
  }
}
