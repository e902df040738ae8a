package dev.cathode.internal.film;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Settings;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Still;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One test's video, from its pictures to the file. */
final class Video implements AutoCloseable {
  static final Screencast.Quality QUALITY = new Screencast.Quality(Ffmpeg.SIDE, 80);

  private static final Duration LAST_PICTURE_PATIENCE = Duration.ofSeconds(2);

  /** The last picture would otherwise be in view for a single frame. */
  private static final Duration HOLD = Duration.ofMillis(500);

  private final Ffmpeg ffmpeg;
  private final Reel reel;
  private @Nullable IOException writeFailure;

  Video(Settings settings) {
    ffmpeg = Ffmpeg.find(settings);
    reel = new Reel(Instant.now());
  }

  void add(Still still) {
    try {
      reel.add(still);
    } catch (IOException e) {
      writeFailure = e;
    }
  }

  /** The screencast runs a little behind, so the way the test ended is asked for. */
  void endWith(Target window) {
    Instant asked = Instant.now();
    try {
      JsonNode picture =
          window
              .session()
              .post("Page.captureScreenshot", Map.of("format", "jpeg", "quality", QUALITY.jpeg()))
              .await(Deadline.after(LAST_PICTURE_PATIENCE));
      add(new Still(asked, Base64.getDecoder().decode(picture.path("data").asText())));
    } catch (CathodeException unavailable) {
      // The video of a dead or frozen app ends with the last that it showed.
    }
  }

  byte[] encode(Instant end) throws IOException {
    if (writeFailure != null) {
      throw writeFailure;
    }
    if (reel.isEmpty()) {
      throw new CathodeException("No window showed anything during the test.");
    }
    return ffmpeg.encode(reel, end.plus(HOLD));
  }

  @Override
  public void close() {
    reel.close();
  }
}
