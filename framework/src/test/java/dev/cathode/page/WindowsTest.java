package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.cdp.Subscription;
import dev.cathode.stage.Stage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class WindowsTest {
  private final ElectronApp app = Stage.app();

  private void open(String url, Map<String, ?> options) {
    app.main().evaluate("(_, url, options) => openWindow(url, options)", url, options);
  }

  @AfterEach
  void closeOtherWindows() {
    app.main()
        .evaluate(
            "electron.BrowserWindow.getAllWindows().filter(window => window.id > 1).forEach(window => window.destroy())");
    await().pollDelay(Duration.ZERO).until(() -> app.windows().size() == 1);
  }

  @Test
  void choosesAWindowByTitleUrlOrPredicate() {
    Page first = show("<title>First</title>");
    String url = SITE.page("<title>Tom & <Jerry></title><p>second");
    open(url, Map.of());
    assertThat(app.window("Tom & <J").locator("p")).hasText("second");
    assertThat(app.windowAt(url)).hasTitle("Tom & <Jerry>");
    assertThat(app.window(window -> window.title().equals("First")).url()).isEqualTo(first.url());
    assertThat(app.windows()).extracting(Page::title).containsExactly("First", "Tom & <Jerry>");
    assertThatThrownBy(() -> app.window(window -> true, BRIEFLY))
        .hasMessageContainingAll("2 windows fitted", "\"First\"", url);
    assertThatThrownBy(() -> app.window(window -> false, BRIEFLY))
        .hasMessageContainingAll("no loaded window fitted", "\"First\"");
  }

  @Test
  void aHandleSurvivesItsWindowBeingClosedAndReopened() {
    show("");
    open(
        SITE.page("<title>Settings</title><button onclick='window.close()'>Done</button>"),
        Map.of());
    Page settings = app.window("Settings");
    Locator button = settings.locator("button");
    button.click();
    await().pollDelay(Duration.ZERO).until(settings::isClosed);
    assertThatThrownBy(() -> assertThat(button.withTimeout(BRIEFLY)).isHidden())
        .hasMessageContaining("its window had closed");
    open(SITE.page("<title>Settings</title><button>Again</button>"), Map.of());
    assertThat(button).hasText("Again");
    settings.close();
    assertThat(settings.isClosed()).isTrue();
  }

  @Test
  void drivesAPopup() {
    Page page =
        show("<button onclick=\"window.open('" + SITE.page(FramesTest.FORM) + "')\">Open</button>");
    Page popup = page.waitForPopup(() -> page.locator("button").click());
    FramesTest.useForm(popup);
    assertThat(page.locator("button")).hasText("Open");
  }

  @Test
  void drivesAViewInsideAWindow() {
    Page page = show("<title>Host</title>");
    String url = SITE.page("<title>Panel</title>" + FramesTest.FORM);
    app.main()
        .evaluate(
            """
        ({ BrowserWindow, WebContentsView }, url) => {
          globalThis.view = new WebContentsView();
          BrowserWindow.fromId(1).contentView.addChildView(view);
          view.setBounds({ x: 300, y: 100, width: 400, height: 300 });
          return view.webContents.loadURL(url);
        }""",
            url);
    try {
      FramesTest.useForm(app.window("Panel"));
      assertThat(app.window().url()).isEqualTo(page.url());
    } finally {
      app.main()
          .evaluate(
              "() => { electron.BrowserWindow.fromId(1).contentView.removeChildView(view); view.webContents.close() }");
    }
  }

  @Test
  void navigatesBackAndForward() {
    Page page = show("<p>one");
    String one = page.url();
    page.navigate(SITE.foreignPage("<p>two"));
    assertThatThrownBy(page::goForward).hasMessageContaining("no page to go forward to");
    page.goBack();
    assertThat(page.url()).isEqualTo(one);
    page.goForward();
    assertThat(page.locator("p").textContent()).isEqualTo("two");
    page.navigate(page.url() + "#part");
    assertThat(page.url()).endsWith("#part");
    assertThatThrownBy(() -> page.navigate("file:///no/such/page.html"))
        .hasMessageContaining("ERR_FILE_NOT_FOUND");
  }

  @Test
  void answersJavaScriptDialogs() {
    Page page = show("<button onclick=\"this.textContent = confirm('Sure?')\">Ask</button>");
    Locator button = page.locator("button");
    button.click();
    assertThat(button).hasText("false");
    List<String> asked = new CopyOnWriteArrayList<>();
    try (Subscription handling =
        page.onDialog(
            dialog -> {
              asked.add(dialog.type() + " " + dialog.message());
              dialog.accept();
            })) {
      button.click();
      assertThat(button).hasText("true");
      page.evaluate("alert('Hi')");
    }
    assertThat(asked).containsExactly("confirm Sure?", "alert Hi");
    page.onDialog(dialog -> assertThat(dialog.message()).isEqualTo("Other"));
    assertThatThrownBy(
            () -> {
              button.click();
              button.textContent();
            })
        .hasMessageContaining("The dialog handler failed");
  }

  @Test
  void resizesTheRealWindow() {
    show("");
    open(SITE.page("<title>Sized</title>"), Map.of());
    Page page = app.window("Sized");
    page.setViewportSize(640, 400);
    assertThat(page.viewportSize()).isEqualTo(new Size(640, 400));
    assertThat(
            app.main()
                .evaluate(
                    "electron.BrowserWindow.getAllWindows().find(window => window.id > 1).getContentSize()[0]"))
        .isEqualTo(640);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void worksInAWindowThatIsNotShown(boolean shownAtFirst) {
    show("");
    open(SITE.page("<title>Unseen</title>" + FramesTest.FORM), Map.of("show", shownAtFirst));
    Page page = app.window("Unseen");
    app.main()
        .evaluate("electron.BrowserWindow.getAllWindows().find(window => window.id > 1).hide()");
    FramesTest.useForm(page);
  }

  @Test
  void saysWhyAHiddenWindowHasNoPicture() {
    show("");
    open(SITE.page("<title>Unseen</title>"), Map.of("show", true));
    Page page = app.window("Unseen");
    app.main()
        .evaluate("electron.BrowserWindow.getAllWindows().find(window => window.id > 1).hide()");
    page.locator("body").press("a");
    assertThatThrownBy(page::screenshot).hasMessageContaining("may be hidden");
  }

  /** Whether Chromium draws such a window depends on its version and on the display. */
  @Test
  void aWindowThatWasNeverShownGivesAPictureOrSaysWhyNot() {
    show("");
    open(SITE.page("<title>Backstage</title>"), Map.of("show", false));
    Page page = app.window("Backstage");
    try {
      assertThat(page.screenshot()).startsWith(0x89, 'P', 'N', 'G');
    } catch (CathodeException refused) {
      assertThat(refused).hasMessageContaining("may be hidden");
    }
  }

  @Test
  void outlinesAPageWithItsFrames() {
    Page page =
        show(
            "<h1>Title</h1><p>Some <b>bold</b> text<label><input type=checkbox checked>Done</label><input type=password aria-label=Key value=secret><p hidden>No</p><iframe title=Inner src="
                + SITE.foreignPage("<button disabled>Go</button>")
                + "></iframe>");
    assertThat(page.ariaSnapshot())
        .isEqualTo(
            """
        - heading "Title"
        - paragraph
          - text: Some bold text
          - checkbox "Done" [checked]
          - text: Done
          - textbox "Key": (hidden)
        - iframe "Inner"
          - button "Go" [disabled]
        """);
  }
}
