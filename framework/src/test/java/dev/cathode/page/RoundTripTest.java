package dev.cathode.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.MainProcess;
import dev.cathode.stage.Stage;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.BeforeProperty;

/** What a test gives the app, and what the app holds, crosses over unchanged. */
@Tag("app")
@Tag("conformance")
class RoundTripTest {
  private static final String CODES = "text => text.split('').map(unit => unit.charCodeAt(0))";
  private Page page;
  private MainProcess main;

  @BeforeProperty
  void show() {
    page = Stage.show("<p id=p></p><textarea id=t></textarea>");
    main = Stage.app().main();
  }

  /** Any UTF-16 units, among them those that quoting, framing and encoding get wrong. */
  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> hard =
        Arbitraries.of(
            "\0",
            "\"",
            "'",
            "`",
            "\\",
            "${x}",
            "$&",
            "%s",
            "\r",
            "\n",
            "\u2028",
            "\ufeff",
            "\uffff",
            "\ud800",
            "\udc00",
            "👩‍💻",
            "</script>",
            "__proto__",
            "toJSON",
            "NaN");
    Arbitrary<String> any = Arbitraries.integers().between(0, 0xFFFF).map(Character::toString);
    return Arbitraries.oneOf(hard, any).list().ofMaxSize(8).map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<Object> values() {
    Arbitrary<Object> leaves =
        Arbitraries.oneOf(
            texts(),
            Arbitraries.integers(),
            Arbitraries.of(
                true, false, 0.1, -1.5e-300, 1L << 52, Double.NaN, Double.NEGATIVE_INFINITY));
    Arbitrary<String> keys =
        Arbitraries.oneOf(texts(), Arbitraries.of("__proto__", "constructor", "toJSON", "then"));
    return Arbitraries.recursive(
        () -> leaves.injectNull(0.1),
        inner ->
            Arbitraries.oneOf(
                inner.list().ofMaxSize(3), Arbitraries.maps(keys, inner).ofMaxSize(3)),
        0,
        3);
  }

  @Property(tries = 100, seed = "9")
  void anyValueComesBackFromAPageAndFromTheMainProcess(@ForAll("values") Object value) {
    List<Object> wrapped = Collections.singletonList(value);

    assertThat(page.evaluate("value => value", wrapped)).isEqualTo(wrapped);
    assertThat(main.evaluate("(_, value) => value", wrapped)).isEqualTo(wrapped);
  }

  @Property(tries = 60, seed = "9")
  void anyTextArrivesAndIsReadUnitForUnit(@ForAll("texts") String text) {
    List<Integer> codes = text.chars().boxed().toList();
    page.evaluate("codes => { p.title = p.textContent = String.fromCharCode(...codes) }", codes);

    assertThat(page.evaluate(CODES, text)).isEqualTo(codes);
    assertThat(page.locator("p").textContent()).isEqualTo(text);
    assertThat(page.locator("p").getAttribute("title")).isEqualTo(text);
    assertThat(page.locator("p")).hasText(text).hasAttribute("title", text);
  }

  @Property(tries = 40, seed = "9")
  void anyTextIsFilledInOrRefused(@ForAll("texts") String text) {
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
      assertThatThrownBy(() -> page.locator("textarea").fill(text))
          .hasMessageContaining("half of a surrogate pair");
      return;
    }
    page.locator("textarea").fill(text);

    // A text area itself turns every kind of line end into one.
    assertThat(page.locator("textarea").inputValue()).isEqualTo(text.replaceAll("\r\n?", "\n"));
  }
}
