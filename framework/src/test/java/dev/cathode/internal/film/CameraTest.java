package dev.cathode.internal.film;

import static dev.cathode.internal.film.Colours.awaitSeen;
import static dev.cathode.internal.film.Colours.page;
import static dev.cathode.stage.Stage.SITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.internal.driver.Driven;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.Step;
import dev.cathode.timeline.Still;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
class CameraTest {
  private static List<Still> stills(ElectronApp app) {
    return app.timeline().drain().stream()
        .filter(Still.class::isInstance)
        .map(Still.class::cast)
        .toList();
  }

  private static List<String> colours(ElectronApp app) {
    return stills(app).stream().map(still -> Colours.of(still.jpeg())).toList();
  }

  @Test
  @Tag("conformance")
  void showsEachViewThroughNavigationsInSmallPictures() {
    Page page = Stage.show(page("red"));
    Camera camera = Camera.start(Driven.driverOf(Stage.app()));
    awaitSeen(camera, "red");
    page.evaluate("document.body.style.background = 'lime'");
    awaitSeen(camera, "lime");
    page.navigate(SITE.foreignPage(page("blue")));
    awaitSeen(camera, "blue");

    camera.stop(false);
    camera.stop(false);

    List<Still> stills = stills(Stage.app());
    assertThat(stills.stream().map(still -> Colours.of(still.jpeg())))
        .containsSubsequence("red", "lime", "blue")
        .containsOnlyOnce("lime");
    assertThat(Colours.decode(stills.get(stills.size() - 1).jpeg()).getWidth()).isEqualTo(640);
  }

  @Test
  void followsTheWindowInUseAndOutlivesACrashAndTheApp() {
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.app(Stage.APP))) {
      Page first = app.window();
      first.navigate(SITE.page(page("red")));
      Camera camera = Camera.start(Driven.driverOf(app));
      awaitSeen(camera, "red");

      app.main()
          .evaluate(
              "(_, url) => openWindow(url)",
              SITE.foreignPage("<title>Second</title>" + page("blue")));
      Page second = app.window("Second");
      assertThat(second).hasTitle("Second");
      awaitSeen(camera, "blue");
      second.close();
      awaitSeen(camera, "red");

      String contents = "({ BrowserWindow }, url) => { BrowserWindow.fromId(1).webContents.%s }";
      app.main().evaluate(contents.formatted("forcefullyCrashRenderer()"));
      await()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(() -> assertThatThrownBy(first::title).hasMessageContaining("crashed"));
      app.main().evaluate(contents.formatted("loadURL(url)"), SITE.page(page("lime")));
      awaitSeen(camera, "lime");

      ProcessHandle.of(app.pid()).orElseThrow().destroyForcibly();
      await().until(() -> !app.isAlive());
      camera.stop(true);

      assertThat(colours(app)).containsSubsequence("red", "blue", "red", "lime");
    }
  }

  @Test
  void keepsAFilmstripOnlyForTheTestsThatTheSettingsName() {
    Stage.show(page("red"));
    Settings settings = Settings.from(Map.of("cathode.evidence", "on-failure"), Map.of());
    for (boolean failed : List.of(false, true)) {
      Camera camera = Camera.start(Driven.driverOf(Stage.app()), settings);
      awaitSeen(camera, "red");
      camera.stop(failed);
      assertThat(colours(Stage.app()).contains("red")).isEqualTo(failed);
    }
  }

  @Test
  void theStepOfAClickHasTheBoxOfItsElementInThePicture() {
    Page page =
        Stage.show(
            "<iframe style='margin:200px 300px' src="
                + SITE.foreignPage(
                    "<button style='width:60px;height:40px;border:0;background:red'></button>")
                + "></iframe>");
    Camera camera = Camera.start(Driven.driverOf(Stage.app()));
    page.frame("iframe").locator("button").click();
    Step.Element button =
        Stage.app().timeline().entries().stream()
            .flatMap(entry -> entry instanceof Step step ? step.element().stream() : Stream.empty())
            .findFirst()
            .orElseThrow();

    try {
      await()
          .untilAsserted(
              () ->
                  assertThat(camera.stills())
                      .anySatisfy(
                          still ->
                              assertThat(
                                      Colours.at(
                                          still.jpeg(),
                                          button.x() + button.width() / 2,
                                          button.y() + button.height() / 2))
                                  .isEqualTo("red")));
    } finally {
      camera.stop(false);
    }
  }
}
