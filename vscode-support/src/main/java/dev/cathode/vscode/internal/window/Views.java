package dev.cathode.vscode.internal.window;

import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import java.util.List;
import java.util.Map;

/** Locators for views, which reveal a view whenever they find it hidden. */
public final class Views {
  private static final Script VIEWS =
      Script.isolated(Views.class, "/dev/cathode/vscode/internal/window/views.js");

  private Views() {}

  /** The pane of the view with this id; without a bridge, of the open view with this title. */
  public static Locator pane(EditorWindow window, String id) {
    boolean byTitle = !window.bridge().exists();
    Map<String, Object> view =
        Map.of("css", window.selectors().part("view"), "id", id, "byTitle", byTitle);
    return revealing(
        window,
        id,
        view,
        () -> {
          for (boolean again : byTitle ? List.<Boolean>of() : List.of(false, true)) {
            window.call("blur");
            window.bridge().call("parts.focusView", id);
            window.call(VIEWS, "noteFocused", view, again);
          }
        });
  }

  /**
   * The pane of one of VS Code's own views.
   *
   * @param part the part of {@code selectors.json} whose {@code content} is in the pane
   * @param shortcut the chords that open it where there is no bridge
   */
  public static Locator builtIn(EditorWindow window, String part, String id, String... shortcut) {
    String content = window.selectors().css(part + ".content");
    Map<String, Object> view =
        Map.of("css", window.selectors().part("view"), "id", id, "content", content);
    return revealing(window, part, view, () -> Shortcuts.run(window, id + ".focus", shortcut));
  }

  /** Where a view's title actions are. */
  public static Locator header(EditorWindow window, Locator pane) {
    return (Locator)
        new CustomSearch(VIEWS, "viewHeader", window.selectors().part("view"), "header()").in(pane);
  }

  private static Locator revealing(
      EditorWindow window, String name, Map<String, Object> view, Runnable reveal) {
    Frame frame =
        window.preparedBy(
            () -> {
              if (!window.call(VIEWS, "isShown", view).asBoolean()) {
                reveal.run();
              }
            });
    return (Locator)
        new CustomSearch(VIEWS, "view", view, "view(" + Phrases.quote(name) + ")").in(frame);
  }
}
