package dev.cathode.app;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.List;

/**
 * An item of a native menu at one moment. A text that the item lacks is empty.
 *
 * @param items its submenu
 */
public record MenuItem(
    String label,
    String id,
    String accelerator,
    boolean enabled,
    boolean checked,
    List<MenuItem> items) {
  /** The item of its submenu with this label or id. */
  public MenuItem item(String name) {
    return items.stream()
        .filter(
            item ->
                item.id.equals(name)
                    || item.label.replace("…", "...").equals(name.replace("…", "...")))
        .findFirst()
        .orElseThrow(
            () ->
                new CathodeException(
                    "There is no "
                        + Phrases.quote(name)
                        + " in "
                        + label
                        + ", only "
                        + items.stream().map(MenuItem::label).toList()
                        + "."));
  }
}
