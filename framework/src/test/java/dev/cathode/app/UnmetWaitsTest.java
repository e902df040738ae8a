package dev.cathode.app;

import static dev.cathode.stage.Stage.SITE;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.config.Settings;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.network.Network;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each wait and action fails, and says why, when what it needs never comes. */
@Tag("app")
class UnmetWaitsTest {
  private static ElectronApp app;
  private static Page page;

  @BeforeAll
  static void launch() {
    Settings hasty = Settings.fromSystem().with("cathode.timeout.action", "40ms");
    app = ElectronApp.launch(LaunchOptions.app(Stage.APP).withSettings(hasty));
    page = app.window(window -> true, Duration.ofMinutes(1));
    page.waitFor(Duration.ofMinutes(1), "document.title");
  }

  @AfterAll
  static void close() {
    app.close();
  }

  private static DynamicTest fails(String name, String cause, ThrowingCallable wait) {
    return DynamicTest.dynamicTest(
        name,
        () ->
            assertThatThrownBy(wait)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(cause));
  }

  @TestFactory
  Stream<DynamicTest> waits() {
    MainProcess main = app.main();
    Network network = app.network();
    return Stream.of(
        fails("window by title", "no loaded window fitted", () -> app.window("Other")),
        fails("window by URL", "no loaded window fitted", () -> app.windowAt("other.html")),
        fails("new window", "a new window", () -> app.waitForWindow(() -> {})),
        fails("popup", "a new window", () -> page.waitForPopup(() -> {})),
        fails("script", "it gave 0", () -> page.waitFor("0")),
        fails("throwing script", "missing is not defined", () -> page.waitFor("missing.field")),
        fails("main script", "it gave 0", () -> main.waitFor("0")),
        fails("console", "\"never\"", () -> app.console().waitForMessage("never")),
        fails(
            "console predicate",
            "console message",
            () -> app.console().waitForMessage(message -> false)),
        fails("IPC", "\"never\"", () -> main.ipc().waitForMessage("never")),
        fails("IPC predicate", "IPC message", () -> main.ipc().waitForMessage(message -> false)),
        fails("dialog", "save dialog", () -> main.dialogs().waitForCall(DialogCall.Kind.SAVE)),
        fails("external URL", "\"never\"", () -> main.waitForOpenedUrl("never")),
        fails("menu item", "no item \"Never\"", () -> main.menu().click("Never")),
        fails("context menu", "no context menu", () -> main.contextMenu().items()),
        fails("request", "no requests", () -> network.waitForRequest("**", () -> {})),
        fails(
            "request predicate",
            "no requests",
            () -> network.waitForRequest(request -> true, () -> {})),
        fails("response", "no requests", () -> network.waitForResponse("**", () -> {})),
        fails(
            "response predicate",
            "no requests",
            () -> network.waitForResponse(response -> true, () -> {})),
        // The outer wait stands in for the download's own, long timeout.
        fails(
            "download",
            "none had started",
            () ->
                Place.of(page)
                    .driver()
                    .until(new Expectation("it", "to end"), () -> main.waitForDownload(() -> {}))));
  }

  @TestFactory
  Stream<DynamicTest> actionsAndReads() {
    Locator absent = page.locator("#absent");
    return Stream.<Map.Entry<String, ThrowingCallable>>of(
            Map.entry("waitFor", absent::waitFor),
            Map.entry("click", absent::click),
            Map.entry("dblclick", absent::dblclick),
            Map.entry("rightClick", absent::rightClick),
            Map.entry("hover", absent::hover),
            Map.entry("dragTo", () -> absent.dragTo(absent)),
            Map.entry("wheel", () -> absent.wheel(0, 1)),
            Map.entry("scroll", absent::scrollIntoViewIfNeeded),
            Map.entry("fill", () -> absent.fill("a")),
            Map.entry("clear", absent::clear),
            Map.entry("pressSequentially", () -> absent.pressSequentially("a")),
            Map.entry("press", () -> absent.press("a")),
            Map.entry("focus", absent::focus),
            Map.entry("blur", absent::blur),
            Map.entry("check", absent::check),
            Map.entry("uncheck", absent::uncheck),
            Map.entry("selectOption", () -> absent.selectOption("a")),
            Map.entry("setInputFiles", () -> absent.setInputFiles(Path.of("pom.xml"))),
            Map.entry("textContent", absent::textContent),
            Map.entry("inputValue", absent::inputValue),
            Map.entry("getAttribute", () -> absent.getAttribute("id")),
            Map.entry("boundingBox", absent::boundingBox),
            Map.entry("screenshot", absent::screenshot))
        .map(action -> fails(action.getKey(), "no element matched", action.getValue()));
  }

  @Test
  void aDownloadThatBreaksOffIsNoDownload() {
    String url =
        SITE.handler(
            exchange -> {
              exchange.sendResponseHeaders(404, -1);
              exchange.close();
            });
    Stage.show("");
    MainProcess main = Stage.app().main();

    assertThatThrownBy(
            () ->
                main.waitForDownload(
                    () ->
                        main.evaluate(
                            "({ session }, url) => session.defaultSession.downloadURL(url)", url)))
        .hasMessageContaining("was interrupted");
  }
}
