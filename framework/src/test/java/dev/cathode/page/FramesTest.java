package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.stage.Stage;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class FramesTest {
  static final String FORM =
      """
      <input id=field><div style="height:40px"></div>
      <button id=tiny style="width:10px;height:10px;padding:0;border:0;margin-left:70px" onclick="out.textContent += field.value + '!'"></button>
      <p id=out></p>""";

  static void useForm(Frame frame) {
    frame.locator("#field").fill("a");
    frame.locator("#field").pressSequentially("bc");
    frame.locator("#tiny").click();
    assertThat(frame.locator("#out")).hasText("abc!");
    assertThat(frame.evaluate("field.value")).isEqualTo("abc");
  }

  static String nested(String style) {
    String inner = SITE.foreignPage(FORM);
    String middle =
        SITE.foreignPage(
            "<iframe id=inner style='margin:13px;border:7px solid;padding:9px;scale:.9' src="
                + inner
                + "></iframe>");
    return "<input id=outside autofocus><iframe id=outer width=450 height=300 style='margin:21px;border:5px solid;padding:11px;"
        + style
        + "' src="
        + middle
        + "></iframe>";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "transform:scale(.7)",
        "transform:rotate(20deg) scale(1.1,.8)",
        "zoom:1.3",
        "display:block;margin-top:2000px"
      })
  void reachesASameOriginFrameInACrossSiteOne(String style) {
    Page page = show(nested(style));
    useForm(page.frame("#outer").frame("#inner"));
    assertThat(page.locator("#outside")).hasValue("");
    assertThat(Stage.app().cdp().send("Target.getTargets").findValuesAsText("type"))
        .contains("iframe");
  }

  @Test
  void reachesAWebviewTag() {
    String guest = SITE.page(FORM);
    Page page =
        show(
            "<input autofocus><webview style='margin:40px;height:300px' src="
                + guest
                + "></webview>");
    useForm(page.frame("webview"));
    assertThat(Stage.app().windows()).extracting(Page::url).contains(guest);
    assertThat(Stage.app().window().url()).isEqualTo(page.url());
    Page asPage = Stage.app().windowAt(guest);
    asPage.reload();
    useForm(asPage);
  }

  @Test
  void reachesSrcdocWrittenAndScriptlessFrames() {
    Page page =
        show(
            "<iframe id=written></iframe><iframe id=boxed sandbox srcdoc='<input type=checkbox><input id=t>'></iframe>");
    for (int i = 0; i < 2; i++) {
      page.evaluate(
          "html => { const d = written.contentDocument; d.open(); d.write(html); d.close() }",
          FORM);
      useForm(page.frame("#written"));
    }
    page.frame("#boxed").getByRole("checkbox").click();
    assertThat(page.frame("#boxed").getByRole("checkbox")).isChecked();
    page.frame("#boxed").locator("#t").fill("x");
    assertThat(page.frame("#boxed").locator("#t")).hasValue("x");
  }

  @Test
  void aHandleFollowsItsFrameAcrossProcessesMovesAndReloads() {
    Page page = show("<iframe id=f src=" + SITE.page("<p>one") + "></iframe>");
    Locator text = page.frame("#f").locator("p");
    assertThat(text).hasText("one");
    page.evaluate("url => f.src = url", SITE.foreignPage("<p>two"));
    assertThat(text).hasText("two");
    page.evaluate("url => f.src = url", SITE.page("<p>three"));
    assertThat(text).hasText("three");
    page.evaluate(
        "url => { const frame = f; frame.remove(); frame.src = url; document.body.append(frame) }",
        SITE.page("<p>four"));
    assertThat(text).hasText("four");
    page.reload();
    assertThat(text).hasText("one");
  }

  @Test
  void aCoverInAnOuterFrameIsNamedAndNeverClicked() {
    Page page =
        show(
            nested("")
                + "<div class=toast onmousedown='hit = true' style='position:fixed;inset:0'>Indexing failed</div><script>var hit = false</script>");
    Frame form = page.frame("#outer").frame("#inner");
    assertThat(form.locator("#tiny")).isVisible();
    assertThatThrownBy(() -> form.locator("#tiny").withTimeout(Duration.ofSeconds(2)).click())
        .hasMessageContaining(
            "covered by\n  <div class=\"toast\">Indexing failed</div> in the window.");
    assertThat(page.evaluate("hit")).isEqualTo(false);
    page.evaluate("document.querySelector('.toast').remove()");
    useForm(form);
  }

  @Test
  void whatIsInAHiddenFrameIsHidden() {
    Page page = show("<iframe style=visibility:hidden src=" + SITE.page(FORM) + "></iframe>");
    Locator button = page.frame("iframe").locator("#tiny");
    assertThat(button).isHidden();
    assertThatThrownBy(() -> button.withTimeout(BRIEFLY).click())
        .hasMessageContaining("its frame was hidden");
  }

  @Test
  void aGuestThatIsNotDisplayedIsNeitherClickedNorPictured() {
    Page page = show("<webview style=display:none src=" + SITE.page(FORM) + "></webview>");
    Locator button = page.frame("webview").locator("#tiny");

    assertThat(button).hasCount(1).isHidden();
    assertThatThrownBy(() -> button.withTimeout(BRIEFLY).click())
        .hasMessageContaining("to be clickable");
    assertThatThrownBy(() -> button.withTimeout(BRIEFLY).screenshot())
        .hasMessageContaining("to be visible");
  }

  @Test
  void nothingIsHiddenInAFrameThatIsMissingOrNotLoaded() {
    Page page = show("");
    Locator inside = page.frame("iframe").locator("p").withTimeout(BRIEFLY);
    assertThatThrownBy(() -> assertThat(inside).isHidden())
        .hasMessageContaining("its frame was not there");
    page.evaluate(
        "src => { document.body.append(Object.assign(document.createElement('iframe'), {src})) }",
        SITE.handler(neverAnswered -> {}));
    assertThatThrownBy(() -> assertThat(inside).hasCount(0)).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> page.frame("body").locator("p").count())
        .hasMessageContaining("is not an iframe");
  }

  @Test
  void aFrameThatIsReplacedWhileItIsBeingFoundIsLookedForAgain() {
    Page page =
        show(
            """
            <div id=box></div>
            <script>
              let left = 60;
              const swap = () => {
                box.innerHTML = `<iframe srcdoc="<p>${--left}</p>"></iframe>`;
                if (left > 0) setTimeout(swap);
              };
            </script>""");
    page.evaluate("swap()");

    assertThat(page.frame("iframe").locator("p")).hasText("0");
  }
}
