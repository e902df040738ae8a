package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Page;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The calls of {@code view.js}: what a window's own document shows, and its scrolling. */
final class PageView {
  private static final Script SCRIPT =
      Script.isolated(PageView.class, "/dev/cathode/tools/view.js");

  /** A hidden window draws no frames. */
  private static final Duration DRAWING = Duration.ofSeconds(2);

  private final Place place;

  PageView(Page page) {
    place = Place.of(page);
  }

  @Nullable Object info() {
    return Json.toPlain(whenLoaded("info"));
  }

  /** Whether the document itself could scroll in that direction at all. */
  boolean scrollBy(int x, int y) {
    return whenLoaded("scrollDocument", x, y).asBoolean();
  }

  /** The wheel scrolls with the next frames, after its event has been answered. */
  void awaitDrawing() {
    whenLoaded("watchDrawing");
    place
        .driver()
        .waiter()
        .until(Deadline.after(DRAWING), () -> call("requireDrawn").asBoolean(), last -> false);
  }

  private JsonNode whenLoaded(String function, Object... arguments) {
    return place
        .driver()
        .until(new Expectation(place.name(), "to be open"), () -> call(function, arguments));
  }

  private JsonNode call(String function, Object... arguments) {
    return place.resolve().isolated().call(SCRIPT, function, arguments);
  }
}
