package dev.cathode.vscode.internal.window;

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
 * @param kind the part of {@code selectors.json} whose {@code label} and {@code description} take
 *     the place of those of {@code list}, and whose {@code busy} keeps rows from being used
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
    World world = Place.of(container).resolve().isolated();
    return Json.texts(world.call(LISTS, "labels", CustomSearch.stepsOf(container), search(parent)));
  }

  /** The selector for a piece of a row, such as {@code label}. */
  public String css(String piece) {
    return Objects.requireNonNull(selectors().get(piece));
  }

  private Map<String, String> selectors() {
    Map<String, String> css = new HashMap<>(window.selectors().part("list"));
    Map<String, String> own = window.selectors().part(kind);
    Stream.of("label", "description", "busy")
        .filter(own::containsKey)
        .forEach(k -> css.put(k, own.get(k)));
    return css;
  }

  private Map<String, Object> search(List<RowName> path) {
    // A folder holds no name twice, so the search through a large one can stop early.
    return Map.of("css", selectors(), "path", path, "unique", kind.equals("explorer"));
  }

  @Override
  public String toString() {
    return container.toString();
  }
}
