package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lossless pictures. Only a window's own session can take them, and they include its frames. */
final class Screenshots {
  /** A window that draws gives a picture in well under this; a hidden one may never. */
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  private static final Duration GLANCE = Duration.ofMillis(250);

  /**
   * A picture.
   *
   * @param region the part of the window that it shows
   */
  @SuppressWarnings("ArrayRecordComponent") // Shots are never compared.
  record Shot(byte[] png, Box region) {}

  private Screenshots() {}

  static byte[] ofViewport(Target window) {
    return capture(window, Map.of());
  }

  static byte[] ofWholePage(Target window) {
    JsonNode metrics = window.session().send("Page.getLayoutMetrics");
    JsonNode content = metrics.path("cssContentSize");
    return clipped(
        window,
        metrics,
        new Box(0, 0, content.path("width").asDouble(), content.path("height").asDouble()),
        true);
  }

  static Shot shotOfViewport(Scope scope) {
    JsonNode size = scope.isolated().call(PageScripts.locators(), "viewport");
    Box region = new Box(0, 0, size.path(0).asDouble(), size.path(1).asDouble());
    return new Shot(ofViewport(scope.window()), region);
  }

  static byte[] ofElement(Query query) {
    return query.until("to be visible", shotsOf(query)).png();
  }

  /** Attempts at a picture of the element, which is scrolled into view. */
  static Function<Scope, Shot> shotsOf(Query query) {
    AtomicReference<@Nullable Box> before = new AtomicReference<>();
    return scope -> {
      Box box = Sighting.inWindow(scope, query.call(scope, "locate", true), false).box();
      // Scrolling reaches a parent in another process a moment later.
      if (scope.host() != null && !box.equals(before.getAndSet(box))) {
        throw new NotYet("it was still moving");
      }
      return new Shot(ofBox(scope.window(), box), box);
    };
  }

  private static byte[] ofBox(Target window, Box box) {
    JsonNode metrics = window.session().send("Page.getLayoutMetrics");
    JsonNode view = metrics.path("cssVisualViewport");
    boolean fits =
        box.x() > -1
            && box.y() > -1
            && box.x() + box.width() < view.path("clientWidth").asDouble() + 1
            && box.y() + box.height() < view.path("clientHeight").asDouble() + 1;
    Box onPage =
        new Box(
            box.x() + view.path("pageX").asDouble(),
            box.y() + view.path("pageY").asDouble(),
            box.width(),
            box.height());
    return clipped(window, metrics, onPage, !fits);
  }

  private static byte[] clipped(Target window, JsonNode metrics, Box box, boolean beyondViewport) {
    // The clip is in device-independent pixels, which are CSS pixels times the zoom.
    double zoom = metrics.path("cssVisualViewport").path("zoom").asDouble(1);
    Map<String, ?> clip =
        Map.of(
            "x", Math.round(box.x() * zoom),
            "y", Math.round(box.y() * zoom),
            "width", Math.max(1, Math.round(box.width() * zoom)),
            "height", Math.max(1, Math.round(box.height() * zoom)),
            "scale", 1);
    return capture(window, Map.of("clip", clip, "captureBeyondViewport", beyondViewport));
  }

  private static byte[] capture(Target window, Map<String, ?> options) {
    Map<String, Object> params = new HashMap<>(options);
    params.put("format", "png");
    params.put("optimizeForSpeed", true);
    try {
      return Base64.getDecoder().decode(ask(window, params).path("data").asText());
    } catch (CdpException e) {
      throw new CathodeException(
          "No screenshot of "
              + window.url()
              + " could be taken. The window may be hidden, minimised or frozen. "
              + e.getMessage(),
          e);
    }
  }

  /** Chromium never answers if the document is replaced while it waits for the picture. */
  private static JsonNode ask(Target window, Map<String, ?> params) {
    Deadline patience = Deadline.after(PATIENCE);
    long navigations = window.navigations();
    Reply reply = window.session().post("Page.captureScreenshot", params);
    while (!reply.endsBy(Deadline.after(GLANCE)) && !patience.hasPassed()) {
      if (window.navigations() != navigations) {
        if (params.containsKey("clip")) {
          throw new CdpException(CdpException.Reason.REFUSED, "It navigated meanwhile.");
        }
        navigations = window.navigations();
        reply = window.session().post("Page.captureScreenshot", params);
      }
    }
    return reply.await(patience);
  }
}
