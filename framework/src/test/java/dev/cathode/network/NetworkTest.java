package dev.cathode.network;

import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.cdp.Subscription;
import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.LogLine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
@Tag("conformance")
class NetworkTest {
  private static final String FETCH =
      "(url, init) => fetch(url, init).then(r => r.text(), e => e.message)";

  private final Page page = show("");
  private final Network network = Stage.app().network();

  /** These pages come from a server, which takes what the manual advises for Electron 41. */
  @BeforeEach
  void addAWebRequestListener() {
    Stage.app()
        .main()
        .evaluate("electron.session.defaultSession.webRequest.onBeforeRedirect(() => {})");
  }

  @AfterEach
  void removeTheListener() {
    Stage.app()
        .main()
        .evaluate("electron.session.defaultSession.webRequest.onBeforeRedirect(null)");
  }

  @Test
  void observesRequestsAndResponses() {
    String url = SITE.file("text/plain; charset=utf-8", "日本") + "items?page=2";
    Response response =
        network.waitForResponse(
            "**/items",
            () ->
                page.evaluate(
                    FETCH,
                    url,
                    Map.of("method", "POST", "body", "hello", "headers", Map.of("X-Kind", "a"))));
    assertThat(response.status()).isEqualTo(200);
    assertThat(response.text()).isEqualTo("日本");
    assertThat(response.request().postData()).isEqualTo("hello");
    assertThat(response.request().headers().get("x-kind")).isEqualTo("a");
    assertThat(network.requests()).contains(response.request());
    assertThat(network.waitForRequest("**/items", () -> page.evaluate(FETCH, url)).method())
        .isEqualTo("GET");
  }

  @Test
  void stubsAbortsAndResumes() {
    String real = SITE.file("text/plain", "real");
    try (Subscription all = network.route("**/api/*", Route::resume)) {
      network.route("**/api/items", route -> route.fulfillJson(List.of("milk")));
      network.route("**/api/down", Route::abort);
      assertThat(page.evaluate(FETCH, real + "api/items")).isEqualTo("[\"milk\"]");
      assertThat(page.evaluate(FETCH, real + "api/down")).isEqualTo("Failed to fetch");
      assertThat(page.evaluate(FETCH, real + "api/other")).isEqualTo("real");
      assertThat(page.evaluate(FETCH, real)).isEqualTo("real");
    }
    network.reset();
    assertThat(page.evaluate(FETCH, real + "api/items")).isEqualTo("real");
  }

  @Test
  void everyRequestThatNoRouteFitsReachesItsServer() {
    String real = SITE.file("text/plain", "real");
    network.route("**/other", Route::abort);

    for (int i = 0; i < 30; i++) {
      assertThat(page.evaluate(FETCH, real)).isEqualTo("real");
    }
  }

  @Test
  void stubsAnotherOriginFromInsideAFrameThatComesLater() {
    network.route(
        "**/api/items", route -> route.fulfill(201, "text/plain", route.request().method()));
    page.navigate(SITE.page("<iframe src=" + SITE.foreignPage("") + "></iframe>"));
    assertThat(
            page.frame("iframe")
                .evaluate(
                    FETCH,
                    SITE.page("") + "api/items",
                    Map.of("method", "PUT", "headers", Map.of("X-Kind", "a"))))
        .isEqualTo("PUT");
  }

  @Test
  void aHandlersFailureReachesTheTest() {
    network.route("**/api", route -> assertThat(route.request().method()).isEqualTo("POST"));
    assertThatThrownBy(
            () -> {
              page.evaluate(FETCH, "/api");
              page.evaluate("1");
            })
        .hasMessageContaining("The route handler failed")
        .hasRootCauseInstanceOf(AssertionError.class);
  }

  @Test
  void aPatternThatCanFitNothingIsRefused() {
    assertThatThrownBy(() -> network.route("/api/items", Route::abort))
        .hasMessageContaining("\"**/api/items\"");
  }

  @Test
  void aStubsStatusReachesThePageAndTheLogThoughItsBodyIsNeverRead() {
    removeTheListener();
    network.route("**/unread", route -> route.fulfill(503, "text/plain", "x"));

    assertThat(
            page.evaluate("fetch('/unread').then(r => [r.status, r.headers.get('content-type')])"))
        .isEqualTo(List.of(503, "text/plain"));
    await()
        .until(
            () ->
                Stage.app().timeline().entries().stream()
                    .anyMatch(
                        entry ->
                            entry instanceof LogLine line
                                && line.text().endsWith("/unread (503)")));
  }

  @Test
  void keepsConsoleMessagesAndUncaughtErrors() {
    ConsoleLog console = Stage.app().console();
    page.evaluate(
        "() => { console.log('%s of %d', 'one', 2, {a: 1}, [null]); console.error('bad'); setTimeout(() => { throw new Error('boom') }) }");
    assertThat(console.waitForMessage("boom").kind()).isEqualTo(ConsoleMessage.Kind.UNCAUGHT);
    assertThat(console.messages())
        .contains(
            new ConsoleMessage(ConsoleMessage.Kind.LOG, "one of 2 {a: 1} [null]", page.url()));
    assertThat(console.errors())
        .extracting(ConsoleMessage::kind)
        .containsExactly(ConsoleMessage.Kind.ERROR, ConsoleMessage.Kind.UNCAUGHT);
    assertThat(Stage.app().timeline().entries())
        .anyMatch(
            entry -> entry instanceof LogLine line && line.text().contains("Uncaught Error: boom"));
  }
}
