package dev.cathode.internal.film;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;

/** Names a colour in a picture, through the noise of lossy coding. */
final class Colours {
  private static final List<String> BY_BITS =
      List.of("black", "blue", "lime", "cyan", "red", "magenta", "yellow", "white");

  private Colours() {}

  static String page(String colour) {
    return "<body style=background:" + colour + ">";
  }

  static BufferedImage decode(byte[] picture) {
    try {
      return ImageIO.read(new ByteArrayInputStream(picture));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String of(byte[] picture) {
    return at(picture, 0.5, 0.5);
  }

  static String at(byte[] picture, double x, double y) {
    BufferedImage image = decode(picture);
    int rgb = image.getRGB((int) (image.getWidth() * x), (int) (image.getHeight() * y));
    return BY_BITS.get((rgb >> 21 & 4) | (rgb >> 14 & 2) | (rgb >> 7 & 1));
  }

  /** Waits until the camera's newest picture has the colour. */
  static void awaitSeen(Camera camera, String colour) {
    await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () ->
                assertThat(camera.stills())
                    .last()
                    .extracting(still -> of(still.jpeg()))
                    .isEqualTo(colour));
  }
}
