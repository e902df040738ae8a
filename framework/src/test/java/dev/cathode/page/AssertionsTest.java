package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.AssertionFailedError;

@Tag("app")
@Tag("conformance")
class AssertionsTest {
  private static final String FIRST =
      "<button id=x class='a b' title=t style='color:red' autofocus> Hello\n  world </button><input id=i value=one><input id=c type=checkbox checked><p id=p>1</p><p>2</p>";
  private static final String SECOND =
      "<button id=x class=ab disabled>Bye</button><input id=i value=two readonly><input id=c type=checkbox><p id=p hidden>1</p>";

  private record Check(
      String name,
      String css,
      Consumer<LocatorAssert> holdsOnFirst,
      Consumer<LocatorAssert> holdsOnSecond) {}

  private static final Pattern HELLO = Pattern.compile("^Hel+o w");
  private static final List<Check> CHECKS =
      List.of(
          new Check(
              "text", "#x", a -> a.hasText("Hello  world"), a -> a.doesNotHaveText("Hello world")),
          new Check("pattern", "#x", a -> a.hasText(HELLO), a -> a.doesNotHaveText(HELLO)),
          new Check("part", "#x", a -> a.containsText("lo wo"), a -> a.doesNotContainText("lo wo")),
          new Check("texts", "p", a -> a.hasTexts("1", "2"), a -> a.hasTexts("1")),
          new Check("value", "#i", a -> a.hasValue("one"), a -> a.doesNotHaveValue("one")),
          new Check(
              "value pattern",
              "#i",
              a -> a.hasValue(Pattern.compile("^o")),
              a -> a.doesNotHaveValue(Pattern.compile("^o"))),
          new Check(
              "attribute pattern",
              "#x",
              a -> a.hasAttribute("class", Pattern.compile("a b")),
              a -> a.doesNotHaveAttribute("class", Pattern.compile("a b"))),
          new Check("count", "p", a -> a.hasCount(2), a -> a.doesNotHaveCount(2)),
          new Check(
              "attribute",
              "#x",
              a -> a.hasAttribute("title"),
              a -> a.doesNotHaveAttribute("title")),
          new Check(
              "attribute value",
              "#x",
              a -> a.hasAttribute("title", "t"),
              a -> a.doesNotHaveAttribute("title", "t")),
          new Check("class", "#x", a -> a.hasClass("b a"), a -> a.doesNotHaveClass("a")),
          new Check(
              "css",
              "#x",
              a -> a.hasCss("color", "rgb(255, 0, 0)"),
              a -> a.doesNotHaveCss("color", "rgb(255, 0, 0)")),
          new Check("visible", "#p", LocatorAssert::isVisible, LocatorAssert::isHidden),
          new Check("enabled", "#x", LocatorAssert::isEnabled, LocatorAssert::isDisabled),
          new Check("editable", "#i", LocatorAssert::isEditable, LocatorAssert::isNotEditable),
          new Check("checked", "#c", LocatorAssert::isChecked, LocatorAssert::isNotChecked),
          new Check("focused", "#x", LocatorAssert::isFocused, LocatorAssert::isNotFocused));

  @TestFactory
  Stream<DynamicTest> eachHoldsWhenItShouldAndFailsWhenItShouldNot() {
    return DynamicTest.stream(
        CHECKS.stream(),
        Check::name,
        check -> {
          Page page = show(FIRST);
          Locator target = page.locator(check.css());
          check.holdsOnFirst().accept(assertThat(target));
          assertThatThrownBy(
                  () -> check.holdsOnSecond().accept(assertThat(target).withTimeout(Duration.ZERO)))
              .isInstanceOf(AssertionFailedError.class);
          page.evaluate("html => { setTimeout(() => document.body.innerHTML = html, 20) }", SECOND);
          check.holdsOnSecond().accept(assertThat(target));
          assertThatThrownBy(
                  () -> check.holdsOnFirst().accept(assertThat(target).withTimeout(Duration.ZERO)))
              .isInstanceOf(AssertionFailedError.class);
        });
  }

  @Test
  void aNegativeFormNeedsItsElement() {
    Locator absent = show("").locator("p").withTimeout(Duration.ZERO);
    assertThat(absent).isHidden().hasCount(0);
    assertThatThrownBy(() -> assertThat(absent).doesNotHaveText("x"))
        .hasMessageContaining("no element matched");
    assertThatThrownBy(() -> assertThat(absent).isNotChecked())
        .hasMessageContaining("no element matched");
  }

  @Test
  void aFailureCarriesExpectedAndActual() {
    Locator text = show("<p>tea</p>").locator("p").withTimeout(BRIEFLY);
    assertThatThrownBy(() -> assertThat(text).as("order").hasText("milk"))
        .hasMessage(
            "[order] Expected locator(\"p\") to have text \"milk\", but after 300 ms its text was \"tea\".")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            failure -> {
              assertThat(failure.getExpected().getValue()).isEqualTo("milk");
              assertThat(failure.getActual().getValue()).isEqualTo("tea");
            });
  }

  @Test
  void titleAndUrl() {
    Page page =
        show(
            "<title>One</title><script>setTimeout(() => { document.title = 'Two'; location.hash = 'two' }, 50)</script>");
    assertThat(page)
        .hasTitle("Two")
        .doesNotHaveTitle("One")
        .hasUrl(Pattern.compile("#two$"))
        .hasUrl(page.url())
        .doesNotHaveUrl("about:blank");
    PageAssert now = assertThat(page).withTimeout(Duration.ZERO);
    assertThatThrownBy(() -> now.hasTitle("One")).hasMessageContaining("its title was \"Two\"");
    assertThatThrownBy(() -> now.doesNotHaveTitle("Two")).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.hasTitle(Pattern.compile("^O")))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.doesNotHaveTitle(Pattern.compile("^T")))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.hasUrl(Pattern.compile("#one")))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.doesNotHaveUrl(page.url())).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.hasUrl("about:blank")).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> now.doesNotHaveUrl(Pattern.compile("two")))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void softAssertionsReportEveryFailure() {
    Page page = show("<title>One</title><p>tea</p>");
    assertThatThrownBy(
            () ->
                Softly.check(
                    softly -> {
                      softly
                          .assertThat(page.locator("p"))
                          .withTimeout(Duration.ZERO)
                          .hasText("milk")
                          .isVisible()
                          .hasCount(3);
                      softly.assertThat(page).withTimeout(Duration.ZERO).hasTitle("Two");
                      softly.assertThat(1).isEqualTo(2);
                    }))
        .hasMessageContainingAll("4 failures", "\"milk\"", "3 elements", "\"Two\"");
  }

  @Test
  void anInterruptEndsAWait() {
    Locator absent = show("").locator("p").withTimeout(Duration.ofHours(1));
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> assertThat(absent).isVisible()).hasMessageContaining("Interrupted");
    assertThat(Thread.interrupted()).isTrue();
  }
}
