package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.Expectation;
import java.util.List;
import java.util.stream.Stream;

/** A native menu, read afresh at each use. Separators and invisible items are left out. */
public final class Menu {
  private final Inspector inspector;
  private final Driver driver;
  private final boolean context;

  Menu(Inspector inspector, boolean context) {
    this.inspector = inspector;
    this.driver = inspector.driver();
    this.context = context;
  }

  /** The top-level items, each with its submenu. */
  public List<MenuItem> items() {
    JsonNode items =
        driver.step(
            "Read " + this,
            () ->
                driver.until(
                    new Expectation(toString(), "to exist"),
                    () -> inspector.call("menuItems", context)));
    return List.of(Json.MAPPER.convertValue(items, MenuItem[].class));
  }

  /** The item at a path of labels or ids, as it is now. */
  public MenuItem item(String first, String... rest) {
    MenuItem item = new MenuItem(toString(), "", "", true, false, items());
    for (String name : path(first, rest)) {
      item = item.item(name);
    }
    return item;
  }

  /**
   * Clicks the item at a path of labels or ids, such as {@code click("File", "Export…")}, once it
   * is there and enabled. A context menu then closes.
   */
  public void click(String first, String... rest) {
    List<String> path = path(first, rest);
    String what = String.join(" > ", path) + " in " + this;
    driver.step(
        "Click " + what,
        () -> {
          driver.until(
              new Expectation(what, "to be clickable"),
              () -> inspector.call("clickMenuItem", context, path));
          inspector.awaitTurn();
        });
  }

  /** Closes the context menu with no choice. */
  public void dismiss() {
    driver.step("Dismiss " + this, () -> inspector.call("closePopup"));
  }

  private static List<String> path(String first, String... rest) {
    return Stream.concat(Stream.of(first), Stream.of(rest)).toList();
  }

  @Override
  public String toString() {
    return context ? "the context menu" : "the application menu";
  }
}
