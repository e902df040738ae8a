package dev.cathode.internal.film;

import static dev.cathode.internal.film.Colours.awaitSeen;
import static dev.cathode.internal.film.Colours.page;
import static dev.cathode.stage.Stage.SITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.internal.driver.Driven;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.Attachment;
import dev.cathode.timeline.Still;
import dev.cathode.timeline.Timeline;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class VideoTest {
  @TempDir Path folder;

  private static List<Attachment> videos(Timeline timeline) {
    return timeline.entries().stream()
        .filter(Attachment.class::isInstance)
        .map(Attachment.class::cast)
        .toList();
  }

  /** The colours that the video shows, sampled ten times a second. */
  private List<String> play(byte[] webm) throws Exception {
    Files.write(folder.resolve("video.webm"), webm);
    Process ffmpeg =
        new ProcessBuilder(
                "ffmpeg -nostdin -v error -i video.webm -vf fps=10,scale=32:-1 %05d.bmp".split(" "))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(ffmpeg.getInputStream()).isEmpty();
    assertThat(ffmpeg.waitFor()).isZero();
    List<String> colours = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path frame : files.filter(file -> file.toString().endsWith(".bmp")).sorted().toList()) {
        colours.add(Colours.of(Files.readAllBytes(frame)));
      }
    }
    return colours;
  }

  private static byte[] jpeg(int width, int height, int rgb) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, IntStream.generate(() -> rgb).limit(width).toArray(), 0, 0);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", out);
    return out.toByteArray();
  }

  @Test
  void eachPictureStaysForAsLongAsItWasInView() throws Exception {
    Instant start = Instant.now();
    try (Reel reel = new Reel(start)) {
      reel.add(new Still(start.plusMillis(300), jpeg(101, 75, 0xFF0000)));
      reel.add(new Still(start.plusMillis(2000), jpeg(64, 201, 0x00FF00)));
      reel.add(new Still(start.plusMillis(2400), jpeg(101, 75, 0x0000FF)));

      List<String> colours =
          play(Ffmpeg.find(Settings.fromSystem()).encode(reel, start.plusSeconds(12)));

      assertThat(
              Stream.of("red", "lime", "blue")
                  .map(colour -> Collections.frequency(colours, colour)))
          .containsExactly(20, 4, 96);
    }
  }

  @Test
  @Tag("conformance")
  void showsATestToItsVeryEnd() throws Exception {
    Page page = Stage.show(page("red"));
    Camera camera =
        Camera.start(
            Driven.driverOf(Stage.app()),
            Settings.from(Map.of("cathode.video", "always"), Map.of()));
    awaitSeen(camera, "red");
    page.evaluate("new Promise(shown => setTimeout(shown, 300))");
    page.navigate(SITE.foreignPage(page("blue")));
    page.evaluate("document.body.style.background = 'lime'");

    camera.stop(false);

    Attachment video = videos(Stage.app().timeline()).get(0);
    assertThat(video.mediaType()).isEqualTo("video/webm");
    assertThat(play(video.content())).contains("red").endsWith("lime");
  }

  @Test
  void onFailureKeepsOnlyAFailedTestsEvenIfTheAppHasDied() throws Exception {
    Settings settings = Settings.fromSystem().with("cathode.video", "on-failure");
    try (ElectronApp app =
        ElectronApp.launch(LaunchOptions.app(Stage.APP).withSettings(settings))) {
      app.window().navigate(SITE.page(page("red")));
      Camera passing = Camera.start(Driven.driverOf(app));
      awaitSeen(passing, "red");
      passing.stop(false);
      assertThat(videos(app.timeline())).isEmpty();

      Camera failing = Camera.start(Driven.driverOf(app));
      awaitSeen(failing, "red");
      ProcessHandle.of(app.pid()).orElseThrow().destroyForcibly();
      failing.stop(true);

      assertThat(play(videos(app.timeline()).get(0).content())).endsWith("red");
    }
  }

  @Test
  void aMissingFfmpegIsRefusedAtTheStart() {
    Path absent = folder.resolve("ffmpeg");
    Settings settings =
        Settings.from(
            Map.of("cathode.video", "on-failure", "cathode.ffmpeg", absent.toString()), Map.of());

    assertThatThrownBy(() -> Camera.start(Driven.driverOf(Stage.app()), settings))
        .isInstanceOf(CathodeException.class)
        .hasMessageContainingAll(
            "cathode.video=on-failure needs ffmpeg", absent.toString(), "cathode.ffmpeg");
  }

  @Test
  void anFfmpegThatFailsIsReportedAndDoesNotFailTheTest() throws IOException {
    Path broken =
        Files.writeString(folder.resolve("ffmpeg"), "#!/bin/sh\necho Unknown encoder\nexit 8\n");
    assertThat(broken.toFile().setExecutable(true)).isTrue();
    Stage.show(page("red"));
    Camera camera =
        Camera.start(
            Driven.driverOf(Stage.app()),
            Settings.from(
                Map.of("cathode.video", "always", "cathode.ffmpeg", broken.toString()), Map.of()));

    camera.stop(false);

    assertThat(videos(Stage.app().timeline())).isEmpty();
    assertThat(Stage.app().timeline().entries())
        .anySatisfy(
            entry ->
                assertThat(entry)
                    .asString()
                    .contains("video could not be made", "code 8", "Unknown encoder"));
  }
}
