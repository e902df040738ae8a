package dev.cathode.page;

import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.stage.Stage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class ScreenshotTest {
  private static final int RED = 0xFFFF0000;
  private static final String GRID =
      """
      <style>button{width:12px;height:12px;padding:0;border:0;background:blue;float:left} #b57{background:red}</style>
      <div style=height:900px></div><div id=grid style=width:120px></div><p id=out style=clear:both></p><script>
      for (let i = 0; i < 100; i++) grid.insertAdjacentHTML('beforeend', `<button id=b${i} onclick="out.textContent += this.id"></button>`)
      </script>""";

  private static BufferedImage decode(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  @Test
  void takesTheWindowAndTheWholePage() throws IOException {
    Page page =
        show(
            "<body style=margin:0><div style=height:2000px></div><div style=height:100px;background:red></div>");
    assertThat(decode(page.screenshot()).getHeight()).isEqualTo(page.viewportSize().height());
    BufferedImage whole = decode(page.fullPageScreenshot());
    assertThat(whole.getHeight()).isEqualTo(2100);
    assertThat(whole.getRGB(10, 2050)).isEqualTo(RED);
  }

  @Test
  void takesAnElementThatIsTallerThanTheWindow() throws IOException {
    BufferedImage picture =
        decode(
            show("<p style=height:300px></p><div style=width:50px;height:1500px;background:red></div>")
                .locator("div")
                .screenshot());
    assertThat(picture.getHeight()).isEqualTo(1500);
    assertThat(List.of(picture.getRGB(1, 1), picture.getRGB(48, 1498))).containsOnly(RED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void hitsAndShowsTheIntendedButtonAtAnyZoom(int scale) throws IOException {
    try (ElectronApp app =
        ElectronApp.launch(
            LaunchOptions.app(Stage.APP).withArgs("--force-device-scale-factor=" + scale))) {
      Page page = app.window();
      for (double zoom : List.of(0.8, 1.5)) {
        page.navigate(SITE.page(GRID + "<iframe src=" + SITE.foreignPage(GRID) + "></iframe>"));
        app.main()
            .evaluate(
                "({ BrowserWindow }, zoom) => BrowserWindow.fromId(1).webContents.setZoomFactor(zoom)",
                zoom);
        for (Frame frame : List.of(page, page.frame("iframe"))) {
          frame.waitFor("ratio => Math.abs(devicePixelRatio - ratio) < .01", zoom * scale);
          frame.locator("#b57").click();
          assertThat(frame.locator("#out")).hasText("b57");
          BufferedImage picture = decode(frame.locator("#b57").screenshot());
          assertThat((double) picture.getWidth())
              .isBetween(12 * zoom * scale - 2, 12 * zoom * scale + 2);
          assertThat(
                  List.of(
                      picture.getRGB(2, 2),
                      picture.getRGB(picture.getWidth() - 3, picture.getHeight() - 3)))
              .containsOnly(RED);
        }
      }
    }
  }
}
