package dev.cathode.page;

import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.stage.Stage;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** No assertion passes for want of something to look at, or because of a slip of the pen. */
@Tag("app")
@Tag("conformance")
class FalseGreenTest {
  private static final Map<Class<?>, Object> ARGUMENTS =
      Map.of(
          String.class,
          "color",
          Pattern.class,
          Pattern.compile("x"),
          int.class,
          0,
          String[].class,
          new String[0]);

  /** By reflection, so that an assertion that is added later is covered too. */
  private static void assertAllFail(
      RetryingAssert<?, ?> assertions, String prefixes, String cause) {
    assertions.withTimeout(Duration.ZERO);
    List<Method> methods =
        Stream.of(assertions.getClass().getMethods())
            .filter(
                method -> method.getDeclaringClass() == assertions.getClass() && !method.isBridge())
            .filter(method -> method.getName().matches("(" + prefixes + ")[A-Z].*"))
            .toList();
    assertThat(methods).hasSizeGreaterThan(3);
    for (Method method : methods) {
      Object[] arguments = Stream.of(method.getParameterTypes()).map(ARGUMENTS::get).toArray();
      assertThatThrownBy(() -> method.invoke(assertions, arguments), "%s", method)
          .cause()
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining(cause);
    }
  }

  private static void assertAllFail(Frame frame, String cause) {
    assertAllFail(assertThat(frame.locator("p")), "has|is|contains|doesNot", cause);
  }

  @Test
  void nothingHoldsInAClosedWindow() {
    Page page = show("");
    Page popup = page.waitForPopup(() -> page.evaluate("url => { open(url) }", SITE.page("<p>")));
    popup.close();

    assertAllFail(popup, "its window had closed");
    assertAllFail(assertThat(popup), "has|doesNot", "its window had closed");
  }

  @Test
  void nothingHoldsInAFrameThatHasBeenRemoved() {
    Page page = show("<iframe id=f src=" + SITE.foreignPage("<p>here") + "></iframe>");
    Frame frame = page.frame("#f");
    assertThat(frame.locator("p")).isVisible();
    page.evaluate("f.remove()");

    assertAllFail(frame, "its frame was not there");
  }

  @Test
  void nothingHoldsInADocumentThatIsStillLoading() {
    Page page = show("");
    String stuck =
        SITE.page(
            "<title>Stuck</title><script src=" + SITE.handler(neverAnswered -> {}) + "></script>");
    page.evaluate("url => { location = url }", stuck);
    assertThat(page).hasTitle("Stuck");

    assertAllFail(page, "still loading");
    assertAllFail(assertThat(page), "doesNot", "still loading");
  }

  @Test
  void nothingHoldsInADocumentThatFailedToLoad() {
    Page page = show("");
    assertThatThrownBy(() -> page.navigate("file:///no/such.html"))
        .hasMessageContaining("NOT_FOUND");
    page.waitFor("location.protocol === 'chrome-error:'");

    assertAllFail(page, "file:///no/such.html had failed to load");
    assertAllFail(assertThat(page), "doesNot", "had failed to load");
  }

  @Test
  void nothingIsHiddenInAWebviewThatHasNoPageYet() {
    Page page = show("<webview src=" + SITE.handler(neverAnswered -> {}) + "></webview>");
    Locator inside = page.frame("webview").locator("p").withTimeout(Duration.ofSeconds(1));

    assertThatThrownBy(() -> assertThat(inside).isHidden()).isInstanceOf(AssertionError.class);
  }

  @Test
  void whatCouldNeverMatchIsRefused() {
    Page page = show("<button class='a b'>Go</button><i role=chip>1</i>");
    Locator button = page.locator("button");

    assertThatThrownBy(() -> assertThat(page.getByRole("buton")).isHidden())
        .hasMessageContaining("not an ARIA role");
    assertThat(page.getByRole("chip")).hasText("1");
    assertThatThrownBy(() -> assertThat(button).doesNotHaveCss("backgroundColor", "red"))
        .hasMessageContaining("not a CSS property");
    assertThatThrownBy(() -> assertThat(button).doesNotHaveClass(".a"))
        .hasMessageContaining("no dot");
    assertThatThrownBy(() -> assertThat(button).isNotEqualTo("Go"))
        .hasMessageContaining("doesNotHaveText");
    assertThatThrownBy(() -> assertThat(button).isNotIn("Go", "Stop"))
        .hasMessageContaining("doesNotHaveText");
    assertThatThrownBy(() -> page.locator("text=Go").count()).hasMessageContaining("getByText");
    assertThatThrownBy(() -> page.evaluate("e => e", button))
        .isInstanceOf(CathodeException.class)
        .hasMessageContaining("only JSON");
    assertThatThrownBy(() -> Stage.app().network().route("*/api", route -> {}))
        .hasMessageContaining("\"**/api\"");
  }

  @Test
  void aFieldHasNoTextToAssertOn() {
    Page page = show("<input id=line><textarea></textarea><input type=submit value=Go>");

    for (Locator field : List.of(page.locator("#line"), page.locator("textarea"))) {
      field.fill("secret");
      assertThatThrownBy(() -> assertThat(field).doesNotContainText("secret"))
          .hasMessageContaining("Use hasValue");
    }
    assertThat(page.locator("[type=submit]")).hasText("Go");
  }

  @Test
  void oneOfSeveralUnwantedClassesIsEnoughToFail() {
    Locator text = show("<p class='a b'>").locator("p").withTimeout(Duration.ZERO);

    assertThat(text).doesNotHaveClass("c d");
    assertThatThrownBy(() -> assertThat(text).doesNotHaveClass("a c"))
        .isInstanceOf(AssertionError.class);
  }
}
