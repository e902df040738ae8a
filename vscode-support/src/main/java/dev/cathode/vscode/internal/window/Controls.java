package dev.cathode.vscode.internal.window;

import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Locator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of buttons, tabs or menu items. One is named by its whole text or tooltip, by its element's
 * id, or by its icon as in {@code $(refresh)}.
 *
 * @param owner has the controls inside it
 * @param kind the part of {@code selectors.json} that gives the {@code item} and its {@code label}
 */
public record Controls(EditorWindow window, Locator owner, String kind) {
  private static final Script CONTROLS =
      Script.isolated(Controls.class, "/dev/cathode/vscode/internal/window/controls.js");

  public Locator named(String name) {
    Map<String, Object> search = Map.of("css", window.selectors().part(kind), "name", name);
    String call = kind + "Item(" + Phrases.quote(name) + ")";
    return (Locator) new CustomSearch(CONTROLS, "control", search, call).in(owner);
  }

  /** Belongs inside a wait. */
  public List<String> names() {
    return names(kind + ".item");
  }

  /** The names of those that the selector with this key finds. Belongs inside a wait. */
  public List<String> names(String key) {
    Map<String, String> css = new HashMap<>(window.selectors().part(kind));
    css.put("item", window.selectors().css(key));
    World world = Place.of(owner).resolve().isolated();
    return Json.texts(world.call(CONTROLS, "names", CustomSearch.stepsOf(owner), css));
  }
}
