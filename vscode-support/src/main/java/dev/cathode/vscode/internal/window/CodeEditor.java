package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A text editor in an editor group. The window says which one is meant, since the extension host
 * hears of changes late, and the bridge then works on that one.
 */
public record CodeEditor(EditorWindow window, Locator element) {
  private static final Script EDITORS =
      Script.isolated(CodeEditor.class, "/dev/cathode/vscode/internal/window/code-editor.js");
  private static final String PART = "textEditor";

  /**
   * The editor in front in a group.
   *
   * @param side the key of its selector: {@code root}, or {@code original} or {@code modified}
   */
  public static CodeEditor in(EditorWindow window, Locator group, String side) {
    Map<String, Object> search = Map.of("css", window.selectors().part(PART), "side", side);
    String call = side.equals("root") ? "textEditor()" : "diffEditor()." + side + "()";
    return new CodeEditor(
        window, (Locator) new CustomSearch(EDITORS, "codeEditor", search, call).in(group));
  }

  /** Opens a file as text, and gives the editor that comes to the front again at each use. */
  public static CodeEditor open(EditorWindow window, String path) {
    JsonNode opened = openWith(window, path, "default");
    Map<String, Object> search =
        Map.of("css", window.selectors().part(PART), "path", opened.path("path").asText());
    CustomSearch file =
        new CustomSearch(EDITORS, "fileEditor", search, "textEditor(" + Phrases.quote(path) + ")");
    Object steps = CustomSearch.stepsOf(file.in(window.page()));
    Frame revealing =
        window.preparedBy(
            () -> {
              if (!window.call(EDITORS, "isShown", steps).asBoolean()) {
                openWith(window, path, "default");
              }
            });
    return new CodeEditor(window, (Locator) file.in(revealing));
  }

  /** Opens a file in an editor of one type, and gives its URI's {@code path} and tab's title. */
  public static JsonNode openWith(EditorWindow window, String path, String viewType) {
    String file = window.bridge().call("files.find", path).asText();
    return window.bridge().call("editors.openWith", file, viewType);
  }

  /** A piece of the editor, by its key in {@code selectors.json}. */
  public Locator piece(String key) {
    return window.within(element, key);
  }

  /** What takes the keys. */
  public Locator field() {
    return piece("textEditor.field");
  }

  /** The row of CodeLenses above a line that is in view. */
  public Locator lenses(int line) {
    Map<String, Object> search = Map.of("css", window.selectors().part(PART), "line", line);
    return (Locator)
        new CustomSearch(EDITORS, "lenses", search, "codeLenses(" + line + ")").in(element);
  }

  /** Runs an operation of {@code editors.js} on this editor. Belongs inside a wait. */
  public JsonNode ask(String operation, Object... args) {
    Object[] all = Stream.concat(Stream.of(look("identify")), Stream.of(args)).toArray();
    return window.ask("editors." + operation, all);
  }

  /** Belongs inside a wait. */
  public String uri() {
    return look("identify").path("uri").asText();
  }

  /** Belongs inside a wait. */
  public String visibleText() {
    return look("visibleText").asText();
  }

  private JsonNode look(String function) {
    return Place.of(element)
        .resolve()
        .isolated()
        .call(EDITORS, function, CustomSearch.stepsOf(element), window.selectors().part(PART));
  }

  @Override
  public String toString() {
    return element.toString();
  }
}
