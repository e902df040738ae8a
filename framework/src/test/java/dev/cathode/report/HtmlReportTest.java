package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.network.Request;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Still;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report as a reader meets it: opened from disk in Chromium. */
@Tag("app")
class HtmlReportTest {
  private static final String MARKUP = "<img src=x onerror=\"document.title='ran'\"> `a` | </pre>";

  @TempDir static Path folder;
  static ElectronApp browser;
  static Page page;

  private final Frame detail = page.frame("iframe");

  @BeforeAll
  static void writeARun() throws IOException {
    Reports run = Runs.open(folder);
    Runs.pass(run, "adds");
    Runs.fail(run, "wavers", "too early");
    Runs.pass(run, "wavers");
    Runs.begin(run, "waits", new Timeline()).skip("not today");

    Timeline timeline = new Timeline();
    TestRecorder recorder = Runs.begin(run, "saves", timeline);
    timeline.add(new Still(Instant.now(), Runs.picture("jpeg")));
    timeline.log("network", LogLine.Level.INFO, "GET /items 200");
    timeline.attach("list: difference", "image/png", Runs.picture("png"));
    timeline.attach("Video", "video/webm", new byte[0]);
    timeline.attach(
        "Workspace changes", "text/x-diff", "@@ -1 +1 @@\n-old\n+new\n".getBytes(UTF_8));
    Runs.everywhere(MARKUP, recorder, timeline);
    run.finish();

    browser =
        ElectronApp.launch(
            LaunchOptions.browser().withHeadless(true).withArgs("--window-size=1400,900"));
    page = browser.window();
  }

  @AfterAll
  static void close() {
    browser.close();
  }

  @BeforeEach
  void open() {
    page.navigate("about:blank");
    page.navigate(folder.resolve("report.html").toUri().toString());
    assertThat(detail.locator("h1")).hasText("saves");
  }

  private static Locator shown() {
    return page.locator("li:not([hidden]) .name");
  }

  @Test
  void failuresComeFirstAndNothingIsFetched() {
    assertThat(page.locator("h1")).hasText("4 tests: 1 failed, 1 flaky, 1 passed, 1 skipped");
    assertThat(shown()).hasTexts("saves", "wavers", "adds", "waits");
    assertThat(browser.network().requests())
        .map(Request::url)
        .isNotEmpty()
        .noneMatch(url -> url.startsWith("http"));
    assertThat(browser.console().errors()).isEmpty();
  }

  @Test
  void filtersAndSearches() {
    page.locator("[name=status][value=passed]").check();
    assertThat(shown()).hasTexts("adds");

    page.getByLabel("Search").fill("EARLY too");
    assertThat(page.getByRole("status")).hasText("No test matches.");

    page.locator("[name=status][value='']").check();
    assertThat(shown()).hasTexts("wavers");
  }

  @Test
  void worksByKeyboardAndKeepsItsPlace() {
    page.keyboard().press("ArrowDown");
    assertThat(detail.locator("#message")).hasText("too early");

    page.keyboard().press("Tab");
    page.keyboard().press("Tab");
    page.keyboard().press("Enter");
    assertThat(detail.locator(".badge")).hasText("passed");

    page.keyboard().press("/");
    page.keyboard().type("today");
    page.keyboard().press("ArrowDown");
    assertThat(detail.locator("h1")).hasText("waits");

    page.reload();
    assertThat(detail.locator("h1")).hasText("waits");
  }

  @Test
  void aStepShowsItsElementOnThePicture() {
    detail.locator(".step").first().press("Enter");

    assertThat(detail.locator("#box"))
        .isVisible()
        .hasAttribute("style", Pattern.compile("left: 10%; top: 20%"));
    assertThat(detail.locator("#markup")).hasText(MARKUP);
    assertThat(detail.locator(".step .line")).containsText("Runs.everywhere(");
    detail.waitFor("() => [...document.images].every(image => image.naturalWidth === 200)");
  }

  @Test
  void showsTheTranscriptTheDiffAndTheLogsAsText() {
    detail.locator(".call summary").click();

    assertThat(detail.locator(".call pre")).hasTexts(MARKUP, MARKUP);
    assertThat(detail.locator(".answer")).hasText(MARKUP);
    assertThat(detail.locator("img[src=x]")).hasCount(0);
    assertThat(detail.locator(".diff .added")).hasText("+new");
    assertThat(detail.locator("video")).hasAttribute("src", "2-Video.webm");

    detail.locator("[name=source][value=network]").check();
    assertThat(detail.locator(".logs p:not([hidden])")).containsText("GET /items 200");
  }

  @Test
  void theThemeHoldsForBothPages() {
    for (String scheme : List.of("dark", "light")) {
      Locator dark = page.getByRole("button", "Dark");
      if (!String.valueOf(scheme.equals("dark")).equals(dark.getAttribute("aria-pressed"))) {
        dark.click();
      }
      String colour = scheme.equals("dark") ? "rgb(15, 18, 22)" : "rgb(246, 247, 249)";

      assertThat(page.locator("body")).hasCss("background-color", colour);
      assertThat(detail.locator("body")).hasCss("background-color", colour);
    }
  }

  @Test
  void twoThousandTestsCanBeSearched(@TempDir Path large) {
    Reports run = Runs.open(large);
    for (int i = 0; i < 2000; i++) {
      Runs.pass(run, "test " + i);
    }
    run.finish();
    page.navigate(run.html().toUri().toString());

    assertThat(shown()).hasCount(2000);
    page.locator("#search").fill("1999");
    assertThat(shown()).hasTexts("test 1999");
  }
}
