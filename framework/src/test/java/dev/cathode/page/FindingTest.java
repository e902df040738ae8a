package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class FindingTest {
  private static List<String> ids(Locator locator) {
    return locator.all().stream().map(one -> one.getAttribute("id")).toList();
  }

  @Test
  void byRoleAndName() {
    Page page =
        show(
            """
        <button id=a>Send</button><button id=b>Send feedback</button><button hidden>Send</button>
        <div aria-hidden=true><button>Send</button></div><div role=button id=c aria-label=Close>x</div>
        <span id=caption>Save  all</span><button id=d aria-labelledby=caption>s</button>
        <label for=e>Print</label><button id=e>p</button><button id=f><img alt=Share></button>
        <label>Password <input id=g type=password></label><input id=h type=submit value=Go>
        <select><option id=i>Red</select><h2 id=j>Title</h2>""");
    assertThat(ids(page.getByRole("button", "send"))).containsExactly("a");
    assertThat(ids(page.getByRole("button", TextMatch.containing("send"))))
        .containsExactly("a", "b");
    assertThat(ids(page.getByRole("button", TextMatch.exact("send")))).isEmpty();
    assertThat(ids(page.getByRole("button", "Close"))).containsExactly("c");
    assertThat(ids(page.getByRole("button", "Save all"))).containsExactly("d");
    assertThat(ids(page.getByRole("button", "Print"))).containsExactly("e");
    assertThat(ids(page.getByRole("button", "Share"))).containsExactly("f");
    assertThat(ids(page.getByRole("textbox", "Password"))).containsExactly("g");
    assertThat(ids(page.getByRole("button", "Go"))).containsExactly("h");
    assertThat(ids(page.getByRole("option", "Red"))).containsExactly("i");
    assertThat(ids(page.getByRole("heading"))).containsExactly("j");
  }

  @Test
  void byTextLabelPlaceholderAndTestId() {
    Page page =
        show(
            """
        <div><p id=a>Hello <b id=b>big</b>\n world</p></div><script>'hello big'</script>
        <p id=c>say "hi" \\ ']</p><input id=d type=button value="Big deal">
        <label for=e>Full name</label><input id=e placeholder="Your name" data-testid='a"b'>
        <label>Colour <select id=f><option>name</select></label><input id=g aria-label="Nick name">""");
    assertThat(ids(page.getByText("hello big"))).containsExactly("a");
    assertThat(ids(page.getByText("big"))).containsExactly("b", "d");
    assertThat(ids(page.getByText(TextMatch.exact("big")))).containsExactly("b");
    assertThat(ids(page.getByText("\"hi\" \\ ']"))).containsExactly("c");
    assertThat(
            ids(
                page.getByText(
                    TextMatch.matching(
                        Pattern.compile("(?i)^HELLO.*" + Pattern.quote("world") + "$")))))
        .containsExactly("a");
    assertThat(ids(page.getByLabel("name"))).containsExactly("e", "g");
    assertThat(ids(page.getByLabel(TextMatch.exact("Colour")))).containsExactly("f");
    assertThat(ids(page.getByPlaceholder("your"))).containsExactly("e");
    assertThat(ids(page.getByTestId("a\"b"))).containsExactly("e");
    assertThat(page.getByTestId("a").count()).isZero();
  }

  @Test
  void chainsFiltersAndXpath() {
    Page page =
        show(
            "<ul id=u><li id=a>milk <button id=x>Drop</button><li id=b>tea<li id=c hidden>soy milk</ul>");
    Locator items = page.locator("li");
    assertThat(ids(items.filter(Filter.hasText("MILK")))).containsExactly("a", "c");
    assertThat(ids(items.filter(Filter.hasNotText("milk")))).containsExactly("b");
    assertThat(ids(items.filter(Filter.has(page.getByRole("button"))))).containsExactly("a");
    assertThat(ids(items.filter(Filter.hasNot(page.locator("button"))).filter(Filter.visible())))
        .containsExactly("b");
    assertThat(ids(items.getByRole("button", "Drop"))).containsExactly("x");
    assertThat(ids(items.last())).containsExactly("c");
    assertThat(ids(items.nth(3))).isEmpty();
    assertThat(ids(items.locator("ul button"))).isEmpty();
    assertThat(ids(page.locator("ul").locator("> li:not([hidden]), button")))
        .containsExactly("a", "x", "b");
    assertThat(ids(page.locator("//li[2]"))).containsExactly("b");
    assertThat(ids(items.nth(1).locator("xpath=//button"))).isEmpty();
    assertThat(ids(items.locator(".."))).containsExactly("u");
  }

  @Test
  void reachesIntoOpenShadowRoots() {
    Page page =
        show(
            """
        <button id=a>One</button>
        <x-card id=host><template shadowrootmode=open>Card
          <button id=b onclick="this.id='clicked'"><slot></slot></button>
          <label for=c>Inner</label><input id=c></template>Two</x-card>
        <button id=d>Three</button>""");
    assertThat(ids(page.locator("button"))).containsExactly("a", "b", "d");
    assertThat(ids(page.locator("body x-card button"))).containsExactly("b");
    assertThat(ids(page.getByLabel("Inner"))).containsExactly("c");
    assertThat(ids(page.getByText("Card"))).containsExactly("host");
    page.getByRole("button", "Two").click();
    assertThat(page.locator("#clicked")).hasText("Two");
    page.getByLabel("Inner").fill("typed");
    assertThat(page.locator("#c")).hasValue("typed").isFocused();
  }

  @Test
  void severalMatchesFailAndAreListed() {
    Page page = show("<button class=a>One</button><button>Two</button>");
    assertThatThrownBy(() -> page.locator("button").click())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "matched 2 elements",
            "nth(0) <button class=\"a\">One</button>",
            "nth(1) <button>Two</button>");
  }

  @Test
  void aMissListsSimilarElements() {
    Page page =
        show(
            "<button>Send feedback</button><button>Resend</button><button>Quit</button><p class=total>5</p>");
    assertThatThrownBy(() -> page.getByRole("button", "Send").withTimeout(BRIEFLY).click())
        .hasMessage(
            """
            Expected getByRole("button", "Send") to be clickable, but after 300 ms no element matched.
            Similar elements: button "Resend", button "Send feedback\"""");
    assertThatThrownBy(
            () -> page.locator(".totals").locator("b").withTimeout(BRIEFLY).textContent())
        .hasMessageContainingAll(
            "Nothing matched as early as locator(\".totals\")", "Similar elements: .total");
  }

  @Test
  void aMissSaysThatFramesAreNotSearched() {
    Page page = show("<iframe srcdoc='<button>Pay</button>'></iframe>");
    assertThatThrownBy(() -> page.getByRole("button", "Pay").withTimeout(BRIEFLY).click())
        .hasMessageContaining("start from frame(css)");
  }

  @Test
  void playwrightsAdditionsToCssNameTheirReplacements() {
    Page page = show("");
    assertThatThrownBy(page.locator("a:visible")::count).hasMessageContaining("Filter.visible()");
    assertThatThrownBy(page.locator("ul >> li")::count).hasMessageContaining("chain");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a,", "div[", "//a[", "text=Save"})
  void aBadSelectorFailsAtOnce(String selector) {
    Page page = show("");
    assertThatThrownBy(() -> page.locator(selector).click())
        .isInstanceOf(CathodeException.class)
        .hasMessageContaining("is not a valid");
  }
}
