package dev.cathode.internal.film;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.Subscription;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Still;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;

/**
 * One run of Chromium's screencast on a window. It sends what the window shows as soon as it
 * starts, and after that a picture for each repaint. Nothing here waits for the app.
 */
final class Screencast implements AutoCloseable {
  /** The longest side of a picture in pixels, and its JPEG quality. */
  record Quality(int side, int jpeg) {}

  private final Target window;
  private final Subscription frames;
  private final Reply started;
  private int shots;
  private long lastShotNanos = System.nanoTime();

  /** Starts it. The listener runs on {@code thread}, as must every other call. */
  Screencast(
      Target window, Quality quality, Executor thread, BiConsumer<Screencast, Still> listener) {
    this.window = window;
    frames =
        window
            .session()
            .track(
                "Page.screencastFrame",
                frame -> {
                  Instant arrived = Instant.now();
                  thread.execute(() -> listener.accept(this, take(frame, arrived)));
                });
    started =
        window
            .session()
            .post(
                "Page.startScreencast",
                Map.of(
                    "format", "jpeg",
                    "quality", quality.jpeg(),
                    "maxWidth", quality.side(),
                    "maxHeight", quality.side()));
  }

  /** Chromium sends three pictures ahead of the receipts at most, which bounds the queue. */
  private Still take(JsonNode frame, Instant arrived) {
    shots++;
    lastShotNanos = System.nanoTime();
    window
        .session()
        .post("Page.screencastFrameAck", Map.of("sessionId", frame.path("sessionId").asInt()));
    return new Still(arrived, Base64.getDecoder().decode(frame.path("data").asText()));
  }

  Target window() {
    return window;
  }

  int shots() {
    return shots;
  }

  Duration quietFor() {
    return Duration.ofNanos(System.nanoTime() - lastShotNanos);
  }

  /** Whether the window refused, as it does between two documents or after a crash. */
  boolean wasRefused() {
    Deadline now = Deadline.after(Duration.ZERO);
    try {
      if (started.endsBy(now)) {
        started.await(now);
      }
      return false;
    } catch (CathodeException refused) {
      return true;
    }
  }

  @Override
  public void close() {
    frames.close();
    window.session().post("Page.stopScreencast", Map.of());
  }
}
