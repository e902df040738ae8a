package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.cdp.CdpSession;
import dev.cathode.cdp.Subscription;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class EvaluateTest {
  record Item(String name, int count) {}

  @Test
  void givesPlainJavaValues() {
    Page page = show("");
    assertThat(page.evaluate("1 + 1")).isEqualTo(2);
    assertThat(page.evaluate("1.5")).isEqualTo(1.5);
    assertThat(page.evaluate("2 ** 40")).isEqualTo(1L << 40);
    assertThat(page.evaluate("2 ** 64")).isEqualTo(0x1p64);
    assertThat(page.evaluate("undefined")).isNull();
    assertThat(page.evaluate("[NaN, -Infinity, -0]"))
        .isEqualTo(List.of(Double.NaN, Double.NEGATIVE_INFINITY, -0.0));
    assertThat(page.evaluate("{a: [true, 'x']}")).isEqualTo(Map.of("a", List.of(true, "x")));
    assertThat(page.evaluate("new Map([['k', new Set([1])]])")).isEqualTo(Map.of("k", List.of(1)));
    assertThat(page.evaluate("new Date(0)")).isEqualTo("1970-01-01T00:00:00.000Z");
  }

  @Test
  void takesFunctionsAndStatements() {
    Page page = show("<script>let lexical = 7; var a = 1</script>");
    assertThat(page.evaluate("(a, b) => a + b", 2, 3)).isEqualTo(5);
    assertThat(page.evaluate("function (x) { return x } // comment", "y")).isEqualTo("y");
    assertThat(page.evaluate("lexical + a")).isEqualTo(8);
    for (int i = 0; i < 2; i++) {
      assertThat(page.evaluate("const n = 2; [n * 2];")).isEqualTo(List.of(4));
    }
    assertThat(page.evaluate("x => x * 2;", 4)).isEqualTo(8);
    assertThat(page.evaluate("x => x === null", (Object[]) null)).isEqualTo(true);
  }

  @Test
  void bindsToAClass() {
    Page page = show("");
    assertThat(
            page.evaluate(
                Item.class, "item => ({...item, count: item.count + 1})", new Item("milk", 1)))
        .isEqualTo(new Item("milk", 2));
    assertThatThrownBy(() -> page.evaluate(Integer.class, "1.5"))
        .hasMessageContaining("1.5, which is not a Integer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "'); alert(1); ('",
        "`${x}`\\",
        "aé日本𠀀👩‍💻",
        "\u0000\u2028",
        "\ud800 alone",
        "\uffff\udc00"
      })
  void carriesAnyStringBothWays(String text) {
    Page page = show("");
    assertThat(page.evaluate("text => [text, text.length]", text))
        .isEqualTo(List.of(text, text.length()));
  }

  @Test
  void carriesNumbersThatJsonLacks() {
    assertThat(
            show("")
                .evaluate(
                    "(a, b) => [Number.isNaN(a), b.x[0] === Infinity, b.y]",
                    Double.NaN,
                    Map.of("x", List.of(Double.POSITIVE_INFINITY), "y", "NaN")))
        .isEqualTo(List.of(true, true, "NaN"));
  }

  @Test
  void carriesLargeMessages() {
    Page page = show("");
    assertThat(page.evaluate(String.class, "'ab'.repeat(15_000_000)"))
        .hasSize(30_000_000)
        .endsWith("abab");
    assertThat(page.evaluate("text => text.length + text.slice(-2)", "xy".repeat(2_500_000)))
        .isEqualTo("5000000xy");
  }

  @Test
  void waitsForAPromise() {
    Page page = show("");
    assertThat(
            page.evaluate("async x => { await new Promise(requestAnimationFrame); return x }", 3))
        .isEqualTo(3);
    assertThatThrownBy(() -> page.evaluate("Promise.reject(new RangeError('no'))"))
        .hasMessageContaining("RangeError: no");
  }

  @Test
  void aPromiseLostToAReloadFailsAndIsNotRunAgain() {
    Page page = show("");
    assertThatThrownBy(
            () ->
                page.evaluate(
                    "() => { sessionStorage.runs = 1 + Number(sessionStorage.runs ?? 0); location.reload(); return new Promise(() => {}) }"))
        .hasMessageContaining("result is lost");
    assertThat(page.evaluate("sessionStorage.runs")).isEqualTo("1");
  }

  @Test
  void namesWhatWentWrong() {
    Page page = show("");
    assertThatThrownBy(() -> page.evaluate("missing.field"))
        .isInstanceOf(CathodeException.class)
        .hasMessageEndingWith("ReferenceError: missing is not defined");
    assertThatThrownBy(() -> page.evaluate("return 1")).hasMessageContaining("in a function");
    assertThatThrownBy(() -> page.evaluate("await 1")).hasMessageContaining("in a function");
    assertThatThrownBy(() -> page.evaluate("1 +* 2")).hasMessageContaining("SyntaxError");
    assertThatThrownBy(() -> page.evaluate("() => { throw 'text' }"))
        .hasMessageEndingWith("threw text");
    assertThatThrownBy(() -> page.evaluate("() => { const a = {}; a.a = a; return a }"))
        .hasMessageContaining("refers to itself");
  }

  @Test
  void worksUnderAStrictPolicyAndWithBrokenBuiltIns() {
    Page strict =
        show(
            "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; require-trusted-types-for 'script'\"><p>Hi");
    assertThat(strict.evaluate("const p = document.querySelector('p'); p.textContent"))
        .isEqualTo("Hi");
    Page broken =
        show(
            "<button onclick='this.textContent=1'>Go</button><script>Document.prototype.querySelectorAll = window.eval = window.MutationObserver = null</script>");
    broken.locator("button").click();
    assertThat(broken.locator("button")).hasText("1");
  }

  @Test
  void waitForGivesTheFirstTruthyValue() {
    Page page = show("<script>setTimeout(() => { window.state = {n: 5} }, 50)</script>");
    assertThat(page.waitFor("state.n")).isEqualTo(5);
    assertThat(page.waitFor("async n => state.n === n", 5)).isEqualTo(true);
    assertThat(page.waitFor("document.body")).isEqualTo("<body>");
    assertThatThrownBy(() -> page.waitFor(BRIEFLY, "state.n - 5"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("to be truthy, but after 300 ms it gave 0");
    assertThatThrownBy(() -> page.waitFor(BRIEFLY, "async () => false"))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void rawProtocolListenersMayCallBack() throws InterruptedException {
    Page page = show("");
    CdpSession cdp = page.cdp();
    BlockingQueue<Integer> answers = new LinkedBlockingQueue<>();
    try (Subscription listening =
        cdp.on(
            "Runtime.consoleAPICalled",
            event ->
                answers.add(
                    cdp.send("Runtime.evaluate", Map.of("expression", "6 * 7"))
                        .at("/result/value")
                        .asInt()))) {
      page.evaluate("console.log('x')");
      assertThat(answers.poll(10, TimeUnit.SECONDS)).isEqualTo(42);
    }
    assertThatThrownBy(() -> cdp.send("No.such"))
        .isInstanceOf(CdpException.class)
        .hasMessageContaining("No.such");
  }
}
