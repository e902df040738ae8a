package dev.cathode.page;

import static dev.cathode.page.ScreenshotOptions.defaults;
import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.SITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.visual.Baseline;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.Attachment;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.Step;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class MatchesScreenshotTest {
  private static final String CARD =
      "<body style=margin:0><div id=card style='width:100px;height:50px;background:%s'><div id=dot style='width:10px;height:10px;background:%s'></div></div>";

  @TempDir static Path baselines;

  /** The same kind of app, launched with and without the flag that writes baselines. */
  private static ElectronApp approving;

  private static ElectronApp checking;

  @BeforeAll
  static void launch() {
    Settings settings = Settings.fromSystem().with("cathode.baselines", baselines.toString());
    approving = launch(settings.with("cathode.baselines.update", "true"));
    checking = launch(settings.with("cathode.baselines.update", "false"));
  }

  private static ElectronApp launch(Settings settings) {
    return ElectronApp.launch(LaunchOptions.app(Stage.APP).withSettings(settings));
  }

  @AfterAll
  static void close() {
    approving.close();
    checking.close();
  }

  private static Page show(ElectronApp app, String html) {
    Page page = app.window();
    page.navigate(SITE.page(html));
    app.timeline().drain();
    return page;
  }

  private static Locator card(ElectronApp app, String colour, String dot) {
    return show(app, CARD.formatted(colour, dot)).locator("#card");
  }

  private static Path file(String name) {
    return Baseline.of(baselines, MatchesScreenshotTest.class.getName(), name, Platform.current())
        .file();
  }

  /** Puts a baseline in place without the wait for a picture to rest. */
  private static void seed(String name, byte[] png) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.write(file(name), png);
  }

  private static Map<String, BufferedImage> attached(ElectronApp app) throws IOException {
    Map<String, BufferedImage> pictures = new LinkedHashMap<>();
    for (Entry entry : app.timeline().drain()) {
      for (Entry child : entry instanceof Step step ? step.children() : List.<Entry>of()) {
        if (child instanceof Attachment png) {
          pictures.put(png.name(), ImageIO.read(new ByteArrayInputStream(png.content())));
        }
      }
    }
    return pictures;
  }

  @Test
  void aMissingBaselineFailsAndSaysHowToCreateIt() throws IOException {
    Locator card = card(checking, "blue", "blue");

    assertThatThrownBy(() -> assertThat(card).matchesScreenshot("missing"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "no baseline at " + file("missing"), "-Dcathode.baselines.update=true");
    assertThat(file("missing")).doesNotExist();
    assertThat(attached(checking)).containsOnlyKeys("missing: actual");
  }

  @Test
  void aDifferenceFailsWithThreePicturesAndLeavesTheBaseline() throws IOException {
    byte[] approved = card(checking, "blue", "blue").screenshot();
    seed("dot", approved);
    Locator card = card(checking, "blue", "lime");

    assertThatThrownBy(() -> assertThat(card).withTimeout(BRIEFLY).matchesScreenshot("dot"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "locator(\"#card\") to match the screenshot \"dot\"",
            "100 of its 5000 pixels differed (2.00%), and none is allowed",
            file("dot").toString());
    Map<String, BufferedImage> pictures = attached(checking);
    assertThat(pictures.keySet())
        .containsExactly("dot: expected", "dot: actual", "dot: difference");
    assertThat(pictures.values().stream().map(picture -> picture.getRGB(5, 5)))
        .containsExactly(0xFF0000FF, 0xFF00FF00, 0xFFFF0000);
    assertThat(file("dot")).hasBinaryContent(approved);

    assertThat(card).matchesScreenshot("dot", defaults().withMaxDiffPixels(100));
    assertThat(card).matchesScreenshot("dot", defaults().withMaxDiffPixelRatio(0.02));
    assertThat(card).matchesScreenshot("dot", defaults().withThreshold(0.9));
    assertThat(attached(checking)).isEmpty();
  }

  @Test
  void theFlagWritesOnlyWhatDiffers() throws IOException {
    byte[] approved = card(approving, "blue", "blue").screenshot();
    seed("updated", approved);

    assertThat(card(approving, "blue", "blue")).matchesScreenshot("updated");
    assertThat(file("updated")).hasBinaryContent(approved);

    assertThat(card(approving, "blue", "lime")).matchesScreenshot("updated");
    assertThat(attached(approving)).hasSize(3);
    assertThat(card(checking, "blue", "lime")).matchesScreenshot("updated");
    assertThat(ImageIO.read(file("updated").toFile()).getRGB(5, 5)).isEqualTo(0xFF00FF00);
  }

  @Test
  void whatNeverRestsDoesNotBecomeABaseline() {
    Page page =
        show(
            approving,
            "<p id=n></p><script>setInterval(() => n.textContent = Math.random())</script>");

    assertThatThrownBy(() -> assertThat(page).withTimeout(BRIEFLY).matchesScreenshot("restless"))
        .hasMessageContainingAll("had not come to rest", "Mask what keeps changing");
    assertThat(file("restless")).doesNotExist();
  }

  @Test
  void looksAgainUntilItMatchesEvenThroughAReload() throws IOException {
    String ready = CARD.formatted("blue", "blue");
    seed("late", show(checking, ready).screenshot());
    Page page = show(checking, "Loading");

    page.evaluate("url => { setTimeout(() => location.href = url, 150) }", SITE.page(ready));

    assertThat(page).matchesScreenshot("late");
  }

  @Test
  void masksHideWhatVariesInAnyFrameAndNothingElse() {
    Function<String, String> html =
        time ->
            "<h1>Orders</h1><p><span class=time>%s</span></p><p><b class=time>%s</b></p><iframe src=%s></iframe>"
                .formatted(time, time, SITE.foreignPage("<span>" + time + "</span>"));
    Function<Page, ScreenshotOptions> masked =
        page ->
            defaults()
                .withMask(page.locator(".time"), page.locator(".absent"))
                .withMask(page.frame("iframe").locator("span"));
    Page first = show(approving, html.apply("10:15:59"));
    assertThat(first).matchesScreenshot("masked", masked.apply(first));

    Page second = show(checking, html.apply("9:41"));
    assertThat(second).matchesScreenshot("masked", masked.apply(second));

    second.evaluate("document.querySelector('h1').textContent = 'Orders!'");
    assertThatThrownBy(
            () ->
                assertThat(second)
                    .withTimeout(BRIEFLY)
                    .matchesScreenshot("masked", masked.apply(second)))
        .hasMessageContaining("pixels differed");
  }

  @Test
  void masksFitAZoomedElementThatIsTallerThanTheWindow() throws IOException {
    String html =
        "<main style='margin:300px 40px;height:900px;position:relative'><i style='position:absolute;right:0;bottom:0;width:20px;height:20px;background:%s'></i></main>";
    Page page = show(checking, html.formatted("red"));
    String zoom =
        "({ BrowserWindow }, zoom) => BrowserWindow.fromId(1).webContents.setZoomFactor(zoom)";
    try {
      checking.main().evaluate(zoom, 1.5);
      page.waitFor("devicePixelRatio === 1.5");
      seed("tall", page.locator("main").screenshot());
      page.evaluate("document.querySelector('i').style.background = 'blue'");

      assertThat(page.locator("main"))
          .matchesScreenshot("tall", defaults().withMask(page.locator("i")));
    } finally {
      checking.main().evaluate(zoom, 1);
    }
  }

  @Test
  void holdsCaretsAndAnimationsStillAndLetsThemGoAgain() throws IOException {
    String html =
        """
        <meta http-equiv=Content-Security-Policy content="style-src 'nonce-a'">
        <style nonce=a>@keyframes spin { to { rotate: 1turn } } @keyframes fade { from { opacity: 0 } }
        div { margin: 20px; width: 40px; height: 40px; background: blue } %s</style>
        <input><div id=spinner></div><div id=fading></div>""";
    Page still = show(checking, html.formatted("input { caret-color: transparent }"));
    still.locator("input").focus();
    seed("posed", still.screenshot());
    Page page =
        show(
            checking,
            html.formatted(
                "input { caret-animation: manual } #spinner { animation: spin 97s -9s linear infinite } #fading { animation: fade 600s }"));
    page.locator("input").focus();
    page.evaluate(
        "document.getAnimations()[0].currentTime = 5000; spinner.style.animationDelay = '0s'");

    assertThat(page).matchesScreenshot("posed");

    assertThat(page.evaluate("spinner.getAnimations()[0].playbackRate")).isEqualTo(1);
    assertThat(page.evaluate("document.adoptedStyleSheets.length")).isEqualTo(0);
  }

  @Test
  void softAssertionsCollectAMismatch() throws IOException {
    Locator card = card(checking, "blue", "blue");
    seed("soft", card.locator("#dot").screenshot());
    Softly softly = new Softly();

    softly.assertThat(card).withTimeout(BRIEFLY).matchesScreenshot("soft");

    assertThat(softly.assertionErrorsCollected())
        .singleElement()
        .asString()
        .contains("it was 100×50 pixels, and the baseline is 10×10");
  }

  @Test
  void aMaskInAnotherWindowIsRefused() {
    Locator elsewhere = card(approving, "blue", "blue");
    Page page = show(checking, "Here");

    assertThatThrownBy(
            () -> assertThat(page).matchesScreenshot("any", defaults().withMask(elsewhere)))
        .hasMessageContaining("is in another window");
  }
}
