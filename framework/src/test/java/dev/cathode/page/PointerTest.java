package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("app")
@Tag("conformance")
class PointerTest {
  private static final String LOG =
      """
      <script>var log = [];
      for (const type of ['mousedown', 'click', 'dblclick', 'contextmenu'])
        addEventListener(type, e => log.push(`${type} ${e.target.id}${e.isTrusted ? '' : ' untrusted'}${e.shiftKey ? ' shift' : ''}`), true);
      </script>""";

  private static void assertLog(Page page, String... events) {
    assertThat(page.evaluate("log.splice(0)")).isEqualTo(List.of(events));
  }

  @Test
  void clicksAreTrusted() {
    Page page = show(LOG + "<button id=b>Go</button>");
    Locator button = page.locator("#b");
    button.click();
    assertLog(page, "mousedown b", "click b");
    button.dblclick();
    assertLog(page, "mousedown b", "click b", "mousedown b", "click b", "dblclick b");
    button.rightClick();
    assertLog(page, "mousedown b", "contextmenu b");
    button.click(ClickOptions.left().withModifiers("Shift").withPosition(5, 5));
    assertLog(page, "mousedown b shift", "click b shift");
    Box box = button.boundingBox();
    page.mouse().click(box.x() + 4, box.y() + 4);
    assertLog(page, "mousedown b", "click b");
  }

  @Test
  void waitsUntilThereVisibleEnabledAndUncovered() {
    Page page =
        show(
            LOG
                + """
        <div id=veil style="position:fixed;inset:0"></div><script>
        const steps = [() => document.body.insertAdjacentHTML('beforeend', '<button id=b hidden disabled>Go</button>'),
          () => b.hidden = false, () => b.disabled = false, () => veil.remove()];
        steps.forEach((step, i) => setTimeout(step, 40 * (i + 1)));</script>""");
    page.locator("#b").click();
    assertLog(page, "mousedown b", "click b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<button id=b style=visibility:hidden>Go</button> | it was hidden",
        "<fieldset disabled><button id=b>Go</button></fieldset> | it was disabled",
        "<div role=button id=b aria-disabled=true>Go</div> | it was disabled",
        "<button id=b>Go</button><div class=toast style=position:fixed;inset:0>Failed</div> | <div class=\"toast\">Failed</div>",
        "<button id=b style=position:fixed;left:-500px>Go</button> | outside the viewport",
        "<style>@keyframes m{to{translate:300px}}</style><button id=b style=\"animation:m 9s linear infinite\">Go</button> | still moving"
      })
  void saysWhyItCannotClick(String html, String reason) {
    Page page = show(LOG + html);
    assertThatThrownBy(() -> page.locator("#b").withTimeout(BRIEFLY).click())
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(reason);
    assertLog(page);
  }

  @Test
  void aCoverThatAppearsUnderTheMouseGetsNothing() {
    Page page =
        show(
            LOG
                + """
        <button id=b>Go</button><div id=trap hidden style="position:fixed;inset:0"></div><script>
        b.addEventListener('mousemove', () => { trap.hidden = false; setTimeout(() => trap.hidden = true, 100) }, {once: true})</script>""");
    page.locator("#b").click();
    assertLog(page, "mousedown b", "click b");
  }

  @Test
  void aFrameThatAppearsUnderTheMouseGetsNothing() {
    Page page =
        show(
            LOG
                + """
        <button id=b>Go</button>
        <iframe id=trap srcdoc="<script>onmousedown = onclick = () => parent.log.push('trap')</script>"
          style="position:fixed;top:0;left:0;visibility:hidden"></iframe><script>
        b.addEventListener('mousemove', () => { trap.style.visibility = ''; setTimeout(() => trap.remove(), 300) }, {once: true})</script>""");
    page.locator("#b").click();
    assertLog(page, "mousedown b", "click b");
  }

  @Test
  void aCoverThatAppearsOnThePressDoesNotGetTheRelease() {
    Page page =
        show(
            """
        <button id=b onmousedown="presses++; trap.hidden = false">Go</button>
        <div id=trap hidden onmouseup="sprung = true" style="position:fixed;inset:0"></div>
        <script>var presses = 0, sprung = false, released = false; onmouseup = () => released = true</script>""");
    page.locator("#b").click();
    assertThat(page.evaluate("[presses, sprung, released]")).isEqualTo(List.of(1, false, true));
  }

  @Test
  void waitsForAnAnimationToEnd() {
    Page page =
        show(
            """
        <style>@keyframes m{to{translate:300px}}</style>
        <button id=b onclick="this.textContent = getComputedStyle(this).translate">Go</button>""");
    page.evaluate("b.style.animation = 'm .4s linear forwards'");
    page.locator("#b").click();
    assertThat(page.locator("#b")).hasText("300px");
  }

  @Test
  void waitsForAScriptToStopMovingIt() {
    Page page =
        show(
            "<button id=b style='position:absolute' onclick='this.textContent = this.style.left'>Go</button>");
    page.evaluate(
        """
        () => new Promise(moving => { let x = 0; (function step() {
          b.style.left = ++x + 'px'; if (x === 3) moving(); if (x < 30) requestAnimationFrame(step) })() })""");
    page.locator("#b").click();
    assertThat(page.locator("#b")).hasText("30px");
  }

  @Test
  void scrollsPastStickyBarsAndInsideBoxes() {
    Page page =
        show(
            LOG
                + """
        <div style="position:fixed;top:0;height:70%;width:100%;z-index:1"></div><div style=height:2000px></div>
        <div style="height:50px;overflow:auto"><div style=height:900px></div><button id=b>Go</button></div><div style=height:2000px></div>""");
    page.locator("#b").click();
    assertLog(page, "mousedown b", "click b");
  }

  @Test
  void clicksALinkThatWrapsOverLines() {
    Page page =
        show(
            LOG
                + "<p style='width:12ch;font-family:monospace;line-height:3'>xxxxxxxx <a id=a>one two</a> xxxxxxx");
    page.locator("#a").click();
    assertLog(page, "mousedown a", "click a");
  }

  @Test
  void aClickThatNavigatesIsSentOnce() {
    Page page =
        show(
            "<button onclick='localStorage.clicks++; location.reload()'>Go</button><p id=p></p><script>p.textContent = localStorage.clicks</script>");
    page.evaluate("localStorage.clicks = 0");
    for (int clicks = 1; clicks <= 5; clicks++) {
      page.locator("button").click();
      assertThat(page.locator("p")).hasText(Integer.toString(clicks));
    }
  }

  @Test
  void hoversAndTurnsTheWheel() {
    Page page =
        show(
            "<style>#a:hover{color:red}</style><div id=a style='height:80px;overflow:auto'><p style=height:900px>Text</div>");
    page.locator("#a").hover();
    assertThat(page.locator("#a")).hasCss("color", "rgb(255, 0, 0)");
    page.locator("#a").wheel(0, 200);
    assertThat(page.waitFor("a.scrollTop === 200")).isEqualTo(true);
    page.locator("#a").hover();
  }

  @Test
  void dragsWithHtmlDragAndDrop() {
    Page page =
        show(
            """
        <p id=a draggable=true ondragstart="event.dataTransfer.setData('text', 'cargo')">Drag</p><div style=height:1500px></div>
        <p id=b ondragover="event.preventDefault()" ondrop="this.textContent = event.dataTransfer.getData('text')">Drop</p>""");
    page.locator("#a").dragTo(page.locator("#b"));
    assertThat(page.locator("#b")).hasText("cargo");
  }

  @Test
  void dragsWithMouseEvents() {
    Page page =
        show(
            """
        <p id=a onmousedown="held = true">Drag</p><p id=b onmouseup="this.textContent = held && moves > 1">Drop</p>
        <script>var held, moves = 0; onmousemove = e => moves += e.buttons</script>""");
    page.locator("#a").dragTo(page.locator("#b"));
    assertThat(page.locator("#b")).hasText("true");
  }

  @Test
  void checksAndUnchecks() {
    Page page =
        show(
            """
        <label style=position:relative><input id=a type=checkbox><span style="position:absolute;inset:0"></span>Styled</label>
        <input id=stuck type=checkbox onclick="return false">
        <div role=switch aria-checked=false onclick="this.ariaChecked = true">Dark</div>""");
    page.getByLabel("Styled").check();
    page.getByLabel("Styled").check();
    assertThat(page.locator("#a")).isChecked();
    page.getByText("Styled").uncheck();
    assertThat(page.locator("#a")).isNotChecked();
    page.getByRole("switch").check();
    assertThatThrownBy(() -> page.locator("#stuck").withTimeout(BRIEFLY).check())
        .hasMessageContaining("a click had not changed it");
  }
}
