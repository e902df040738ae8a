package dev.cathode.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each tool, on one Electron app. */
@Tag("app")
class ToolsTest {
  @TempDir private static Path home;
  private static Agent agent;

  @BeforeAll
  static void start() {
    agent = Agent.on(AppTarget.app(Agent.SHOP), home);
  }

  @AfterAll
  static void stop() {
    agent.close();
  }

  @BeforeEach
  void openShop() {
    agent.ok("navigate", "url", "about:blank");
    agent.ok("navigate", "url", Agent.shopUrl("index.html"));
  }

  private static void statusBecomes(String text) {
    agent.ok("wait", "selector", "role=status", "text", text);
  }

  private static List<String> candidates(JsonNode failure) {
    return Json.texts(failure.at("/data/candidates"));
  }

  @Test
  void refsReachIntoFramesAndShadowRoots() {
    String snapshot = agent.text("snapshot");
    assertThat(snapshot)
        .containsPattern("button \"Order\" \\[ref=e\\d+]")
        .contains("heading \"Shop\"");
    assertThat(agent.text("snapshot")).isEqualTo(snapshot);

    agent.ok("click", "ref", Agent.refIn(snapshot, "button \"Gift wrap\""));
    agent.ok("click", "ref", Agent.refIn(snapshot, "button \"Pay\""));

    statusBecomes("Wrapped");
    assertThat(agent.text("get_text")).contains("Shop", "Paid");
  }

  @Test
  void aLongTextIsCutWithAMarkAndANote() {
    agent.ok(
        "evaluate", "script", "document.querySelector('h1').textContent = 'x'.repeat(50001); 0");

    ToolResult result = agent.call("get_text", "selector", "h1");

    assertThat(result.data()).isEqualTo("x".repeat(50_000) + "…");
    assertThat(result.notes()).anyMatch(note -> note.contains("first 50000 of 50001"));
  }

  @Test
  void aSnapshotOfTooManyElementsIsCutWithAMark() {
    agent.ok(
        "evaluate",
        "script",
        "document.querySelector('h1').innerHTML = '<i></i>'.repeat(20000); 0");

    assertThat(agent.text("snapshot")).contains("after 20000 elements");
  }

  @Test
  void aSnapshotKeepsToItsSelector() {
    assertThat(agent.text("snapshot", "selector", "ul"))
        .contains("milk", "[ref=")
        .doesNotContain("Order");
  }

  @Test
  void aRefOfARemovedElementNeverMeansItsTwin() {
    String first = agent.ref("button \"Delete\"");
    agent.ok("click", "ref", first);

    JsonNode failure = agent.fails("click", "ref", first);

    assertThat(failure.path("error").asText()).contains(first, "is stale");
    assertThat(candidates(failure).get(0))
        .startsWith("button \"Delete\"")
        .doesNotContain(first + "]");
    assertThat(agent.text("get_text", "selector", "li")).contains("tea");
  }

  @Test
  void aRefIsStaleOnceItsRowShowsOtherContent() {
    String first = agent.ref("button \"Delete\"");
    agent.ok("evaluate", "script", "document.querySelector('li span').textContent = 'rum'");

    assertThat(agent.error("click", "ref", first)).contains("is stale");
  }

  @Test
  void aRefIsStaleAfterAReload() {
    String order = agent.ref("button \"Order\"");
    agent.ok("reload");

    assertThat(agent.ref("button \"Order\"")).isNotEqualTo(order);
    assertThat(agent.error("click", "ref", order)).contains("is stale");
    assertThat(agent.error("click", "ref", "e999999")).contains("No snapshot has given");
  }

  @Test
  void aMissGivesCandidatesThatWork() {
    String closest =
        candidates(agent.fails("click", "selector", "button \"Giftwrapping\"", "timeout_ms", 0))
            .get(0);

    agent.ok("click", "ref", Agent.refIn(closest, "button \"Gift wrap\""));
    statusBecomes("Wrapped");
  }

  @Test
  void severalMatchesAreAnErrorThatTellsThemApart() {
    JsonNode failure = agent.fails("click", "selector", "button \"Delete\"");

    assertThat(failure.path("error").asText()).contains("matches 2 elements");
    agent.ok("click", "ref", Agent.refIn(candidates(failure).get(1), "Delete"));
    assertThat(agent.text("get_text", "selector", "ul")).contains("milk").doesNotContain("tea");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "button \"order\"",
        "role=button[name='Order']",
        "text=Order",
        "form button",
        "//form/button",
        "form >> role=button >> nth=-1"
      })
  void findsByEachKindOfSelector(String selector) {
    assertThat(agent.text("get_text", "selector", selector)).isEqualTo("Order");
  }

  @Test
  void aSelectorMayNameItsFrame() {
    assertThat(agent.text("get_text", "selector", "frame=iframe >> button")).isEqualTo("Pay");
  }

  @ParameterizedTest
  @ValueSource(strings = {"button[", "nth=0", "li >> nth=first", "text=", "frame=iframe", "//["})
  void aBrokenSelectorIsExplained(String selector) {
    assertThat(agent.error("click", "selector", selector))
        .containsPattern("(?i)selector|XPath")
        .doesNotContain("Exception", "after 10 s");
  }

  @Test
  void fillsInAForm() {
    agent.ok("fill", "selector", "label=Customer", "text", "Zoë \"日本\"");
    agent.ok("type", "text", "!x");
    agent.ok("press", "key", "Backspace");
    agent.ok("select", "ref", agent.ref("combobox \"Size\""), "values", List.of("Large"));
    agent.ok("press", "selector", "label=Customer", "key", "Enter");

    statusBecomes("Ordered by Zoë \"日本\"!");
    assertThat(agent.text("get_text", "selector", "select")).isEqualTo("l");
  }

  @Test
  void usesTheMouse() {
    agent.ok("hover", "selector", "text=Offer");
    statusBecomes("Hovered");
    agent.ok("click", "selector", "text=Offer", "double", true);
    statusBecomes("Twice");
    agent.ok("click", "selector", "text=Offer", "button", "right");
    statusBecomes("Menu");
    agent.ok("drag", "selector", "text=Parcel", "to_selector", "testid=van");
    statusBecomes("Loaded");
  }

  @Test
  void uploadsToAHiddenInput() throws IOException {
    Path file = Files.writeString(home.resolve("list.csv"), "a,b");

    agent.ok("upload", "selector", "input[type=file]", "files", List.of(file.toString()));

    statusBecomes("Got list.csv");
    assertThat(
            agent.error("upload", "selector", "input[type=file]", "files", List.of("absent.csv")))
        .contains("absent.csv");
  }

  @Test
  void acceptsADialogOnlyForTheCallThatSaysSo() {
    assertThat(agent.call("click", "selector", "text=Empty cart").notes())
        .singleElement()
        .asString()
        .contains("Sure?");
    statusBecomes("Kept");
    agent.ok("click", "selector", "text=Empty cart", "dialog", "accept");
    statusBecomes("Emptied");
    assertThat(agent.text("evaluate", "script", "confirm('Again?')")).isEqualTo("false");
  }

  @Test
  void scrollsThePageAndAPane() {
    agent.ok("scroll", "selector", "#terms", "pixels", 100);
    agent.ok("wait", "script", "terms.scrollTop === 100");
    assertThat(agent.ok("scroll", "pixels", 300).at("/scroll/y").asInt()).isEqualTo(300);
    assertThat(agent.ok("scroll", "selector", "footer").at("/scroll/y").asInt())
        .isGreaterThan(1000);

    JsonNode info = agent.ok("page_info");
    assertThat(info.path("title").asText()).isEqualTo("Shop");
    assertThat(info.path("url").asText()).endsWith("/shop/index.html");
    assertThat(info.path("viewport").toString()).isEqualTo("{\"width\":800,\"height\":600}");
  }

  @Test
  void waitsAndSaysWhatItSaw() {
    agent.ok("evaluate", "script", "void setTimeout(() => say('Later'), 50)");
    agent.ok("wait", "text", "Later");
    agent.ok("wait", "text", "Ready", "state", "hidden");

    assertThat(agent.error("wait", "text", "Later", "state", "hidden", "timeout_ms", 50))
        .contains("still visible");
    assertThat(agent.error("wait", "url", "/nowhere", "timeout_ms", 50)).contains("index.html");
  }

  @Test
  void savesScreenshotsInTheLog() throws IOException {
    assertThat(heightOf(agent.ok("screenshot"))).isEqualTo(600);
    assertThat(heightOf(agent.ok("screenshot", "full_page", true))).isGreaterThan(1500);
    assertThat(heightOf(agent.ok("screenshot", "selector", "#terms"))).isBetween(40, 41);
  }

  private static int heightOf(JsonNode picture) throws IOException {
    Path file = Path.of(picture.path("file").asText());
    assertThat(file).hasParent(agent.tools().log());
    return ImageIO.read(file.toFile()).getHeight();
  }

  @Test
  void evaluatesInThePageAFrameAndTheMainProcess() {
    assertThat(
            agent
                .ok("evaluate", "script", "async (a, b) => ({sum: a + b})", "args", List.of(1, 2))
                .toString())
        .isEqualTo("{\"sum\":3}");
    assertThat(agent.text("evaluate", "script", "location.href", "selector", "button \"Pay\""))
        .isEqualTo("about:srcdoc");
    assertThat(agent.text("evaluate", "script", "electron.app.getName()", "main_process", true))
        .isEqualTo("shop");
    assertThat(agent.error("evaluate", "script", "absent()")).contains("absent is not defined");
  }

  @Test
  void goesBackAndForward() {
    agent.ok("click", "selector", "link \"Help\"");
    agent.ok("wait", "url", "help.html");

    assertThat(agent.ok("back").path("title").asText()).isEqualTo("Shop");
    assertThat(agent.ok("forward").path("title").asText()).isEqualTo("Help");
  }

  @Test
  void switchesWindowsAndGoesOnWhenOneCloses() {
    String order = agent.ref("button \"Order\"");
    agent.ok("click", "selector", "text=Help window");
    agent.ok("switch_window", "window", "help.html");

    JsonNode windows = agent.ok("list_windows");
    assertThat(windows.findValuesAsText("title")).containsExactly("Shop", "Help");
    assertThat(windows.findValuesAsText("current")).containsExactly("false", "true");
    assertThat(agent.error("click", "ref", order)).contains("another window");

    agent.ok("close_window");
    assertThat(agent.call("click", "ref", order).notes())
        .singleElement()
        .asString()
        .contains("had closed", "Shop");
    statusBecomes("Ordered");
  }

  @Test
  void opensAWindow() {
    assertThat(agent.ok("open_window", "url", Agent.shopUrl("help.html")).path("title").asText())
        .isEqualTo("Help");
    agent.ok("close_window");
  }

  @Test
  void callsAnyProtocolMethod() {
    JsonNode value =
        agent.ok("cdp", "method", "Runtime.evaluate", "params", Map.of("expression", "6 * 7"));

    assertThat(value.at("/result/value").asInt()).isEqualTo(42);
    assertThat(
            agent
                .ok("cdp", "method", "Browser.getVersion", "session", "browser")
                .path("userAgent")
                .asText())
        .contains("Electron");
    assertThat(agent.error("cdp", "method", "No.such")).contains("No.such");
    assertThat(agent.error("vscode_command", "command", "noop")).contains("not VS Code");
  }

  @Test
  void logsEachCallAndNoSecret() {
    agent.ok("fill", "ref", agent.ref("textbox \"PIN\""), "text", "first \"horse\"");
    agent.ok("type", "text", "second-horse");
    agent.ok("press", "key", "§");
    agent.ok("fill", "ref", agent.ref("textbox \"API key\""), "text", "third-horse");
    agent.fails("fill", "selector", "#absent", "text", "fourth-horse", "timeout_ms", 0);
    agent.tools().page().evaluate("pin.value = 'fifth-horse'; k.value = 'sixth-horse'");

    assertThat(agent.text("evaluate", "script", "pin.value")).isEqualTo("fifth-horse");
    assertThat(agent.text("snapshot")).contains("sixth-horse").doesNotContain("fifth-horse");
    assertThat(agent.text("get_text", "selector", "#pin")).isEqualTo("(hidden)");
    agent.tools().page().evaluate("pin.value = 'seventh-horse'");
    assertThat(agent.text("wait", "script", "pin.value")).isEqualTo("seventh-horse");
    assertThat(agent.log())
        .startsWith("{\"formatVersion\":1,")
        .contains("\"tool\":\"press\"", "TEST_PASSWORD", "TEST_API_KEY")
        .doesNotContain("horse", "§");
  }
}
