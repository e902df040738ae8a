package dev.cathode.network;

import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.cdp.Subscription;
import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.LogLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class NetworkTest {
  private static final String FETCH =
      "(url, init) => fetch(url, init).then(r => r.text(), e => e.message)";
  private static final String ANSWER =
      "(url, init) => fetch(url, init).then(async r => [r.status, r.headers.get('content-type'), await r.text()])";

  private final Page page = show("");
  private final Network network = Stage.app().network();

  private static void inTheApp(String call) {
    Stage.app().main().evaluate("electron.session.defaultSession.webRequest." + call);
  }

  @AfterEach
  void removeTheAppsListeners() {
    inTheApp("onBeforeRedirect(null)");
    inTheApp("onHeadersReceived(null)");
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new Blob(['日本'])",
        "new TextEncoder().encode('日本')",
        "new Uint8Array([255, ...new TextEncoder().encode('日本')])",
        "new File(['日本'], 'a.txt')",
        "'a'.repeat(3e6) + '日本'",
        "(form => (form.set('a', new Blob(['日本'])), form))(new FormData())"
      })
  void aRequestHasItsBodyHoweverThePageGaveIt(String body) {
    Runnable post =
        () ->
            page.evaluate(
                "url => fetch(url, {method: 'POST', body: " + body + "}).then(r => r.text())",
                "/upload");
    List<String> routed = new CopyOnWriteArrayList<>();
    network.route(
        "**/upload",
        route -> {
          routed.add(route.request().postData());
          route.fulfillJson("taken");
        });

    Request observed = network.waitForRequest("**/upload", post);

    assertThat(routed).singleElement().asString().contains("日本");
    assertThat(observed.postData()).contains("日本");
  }

  @Test
  void aBlobThatIsNotAllTextKeepsTheTextInIt() {
    String post =
        "url => fetch(url, {method: 'POST', body: new Blob([new Uint8Array([255]), 'milk'])}).then(r => r.text())";
    String url = SITE.file("text/plain", "taken");

    assertThat(network.waitForRequest(url, () -> page.evaluate(post, url)).postData())
        .endsWith("milk");
  }

  @ParameterizedTest
  @ValueSource(strings = {"undefined", "''", "new Blob([])", "new Uint8Array()"})
  void anEmptyBodyIsEmptyText(String body) {
    String post = "url => fetch(url, {method: 'POST', body: " + body + "}).then(r => r.text())";
    String url = SITE.file("text/plain", "taken");

    assertThat(network.waitForRequest(url, () -> page.evaluate(post, url)).postData()).isEmpty();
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
  void everyStubArrivesWhereTheMainProcessIsOutOfReach() {
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.app(Stage.APP).withoutMainProcess())) {
      Page window = app.window();
      window.navigate(SITE.page(""));
      app.network().route("**/api", route -> route.fulfill(201, "text/plain", "made"));

      for (int i = 0; i < 100; i++) {
        assertThat(window.evaluate(ANSWER, "/api")).isEqualTo(List.of(201, "text/plain", "made"));
      }
    }
  }

  @Test
  void theAppsOwnListenersSeeAStubAndMayChangeIt() {
    inTheApp("onBeforeRedirect(d => { globalThis.redirected = d.redirectURL })");
    inTheApp(
        "onHeadersReceived((d, done) => done({ responseHeaders: { ...d.responseHeaders, 'X-Seen': d.url } }))");
    network.route("**/old", route -> route.fulfill(302, Map.of("Location", "new"), new byte[0]));
    network.route("**/new", route -> route.fulfill(418, "text/plain", "tea"));
    String target = page.url() + "new";

    assertThat(page.evaluate(ANSWER, "old")).isEqualTo(List.of(418, "text/plain", "tea"));
    assertThat(page.evaluate("fetch('old').then(r => [r.url, r.headers.get('x-seen')])"))
        .isEqualTo(List.of(target, target));
    assertThat(Stage.app().main().evaluate("globalThis.redirected")).isEqualTo(target);
  }

  @ParameterizedTest
  @CsvSource({
    "https://shop.test/, null",
    "http://shop.test/, null",
    "https://shop.test/, () => {}",
    "http://shop.test/, () => {}"
  })
  void aWholeSiteCanBeStubbed(String site, String listenerOfTheApp) {
    inTheApp("onBeforeRedirect(" + listenerOfTheApp + ")");
    Map<String, String> headers =
        Map.of(
            "Content-Type", "text/html",
            "Content-Security-Policy", "treat-as-public-address",
            "Set-Cookie", "cart=\"a,b\"; Path=/; Max-Age=60; SameSite=Strict");
    List<String> handled = new CopyOnWriteArrayList<>();
    network.route(
        site + "api",
        route -> {
          handled.add(route.request().method());
          route.fulfill(404, "application/json", "{}");
        });
    network.route(site + "none", route -> route.fulfill(204, "text/plain", ""));
    network.route(site + "home", route -> route.fulfill(200, headers, "shop".getBytes(UTF_8)));
    page.navigate(site + "home");

    assertThat(page.evaluate("[location.href, document.body.innerText, document.cookie]"))
        .isEqualTo(List.of(site + "home", "shop", "cart=\"a,b\""));
    for (Map<String, String> init :
        List.of(
            Map.of("mode", "no-cors"),
            Map.of("method", "OPTIONS"),
            Map.of("method", "PUT", "body", "x".repeat(200_000)))) {
      assertThat(page.evaluate(ANSWER, "/api", init))
          .isEqualTo(List.of(404, "application/json", "{}"));
    }
    assertThat(handled).containsExactly("GET", "OPTIONS", "PUT");
    assertThat(page.evaluate(ANSWER, "/none")).isEqualTo(List.of(204, "text/plain", ""));
  }

  @Test
  void stubsFilesAndServersForAFilePage(@TempDir Path folder) throws IOException {
    page.navigate(Files.writeString(folder.resolve("index.html"), "<p>").toUri().toString());
    network.route("**/api", route -> route.fulfill(201, "text/plain", "made"));
    List<Object> made = List.of(201, "text/plain", "made");

    assertThat(page.evaluate(ANSWER, "https://shop.test/api")).isEqualTo(made);
    page.reload();
    assertThat(page.evaluate(ANSWER, "api")).isEqualTo(made);
  }

  @Test
  void aLargeStubArrivesWholeInThePageAndInTheLog() {
    String body = "日本".repeat(500_000);
    network.route("**/big", route -> route.fulfill(200, "text/plain; charset=utf-8", body));

    Response response =
        network.waitForResponse(
            "**/big", () -> assertThat(body.equals(page.evaluate(FETCH, "/big"))).isTrue());
    assertThat(response.text()).hasSameSizeAs(body);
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
