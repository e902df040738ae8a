package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.page.Page;
import dev.cathode.page.ScreenshotOptions;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Visual comparison. A project commits its baselines, but fonts differ between the machines that
 * run this sample, so it first approves its own.
 */
@Tag("app")
class TodoLooksTest {
  @TempDir Path baselines;

  @Test
  void looksAsApprovedUntilItsStyleChanges() {
    try (ElectronApp app = launch("true")) {
      checkLooks(app.window(), "milk");
    }
    try (ElectronApp app = launch("false")) {
      Page page = app.window();
      checkLooks(page, "bread");

      page.evaluate("document.querySelector('h1').style.color = 'crimson'");
      assertThatThrownBy(
              () ->
                  assertThat(page.getByRole("heading", "Todo"))
                      .withTimeout(Duration.ofSeconds(1))
                      .matchesScreenshot("heading"))
          .hasMessageContaining("pixels differed");
    }
  }

  private static void checkLooks(Page page, String item) {
    page.getByLabel("New item").fill(item);
    page.getByLabel("New item").press("Enter");
    assertThat(page.getByRole("status")).hasText("1 item left");

    assertThat(page.getByRole("heading", "Todo")).matchesScreenshot("heading");

    ScreenshotOptions options =
        ScreenshotOptions.defaults().withMask(page.getByRole("listitem")).withMaxDiffPixels(20);
    assertThat(page).matchesScreenshot("one-item", options);
  }

  private ElectronApp launch(String update) {
    Settings settings =
        Settings.fromSystem()
            .with("cathode.baselines", baselines.toString())
            .with("cathode.baselines.update", update);
    return ElectronApp.launch(LaunchOptions.app(Path.of("apps/todo")).withSettings(settings));
  }
}
