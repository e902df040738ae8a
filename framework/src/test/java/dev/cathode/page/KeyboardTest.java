package dev.cathode.page;

import static dev.cathode.stage.Stage.BRIEFLY;
import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.internal.support.Resources;
import dev.cathode.stage.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("app")
@Tag("conformance")
class KeyboardTest {
  private static final String MIXED = "aé日本𠀀👩‍💻 <b>\"'\\ A!";

  private static String library(String name) {
    String path =
        "/META-INF/resources/webjars/" + name + "/18.3.1/umd/" + name + ".production.min.js";
    return "<script src="
        + SITE.file("text/javascript", Resources.text(KeyboardTest.class, path))
        + "></script>";
  }

  @ParameterizedTest
  @CsvSource({"text, first, second", "date, 2030-01-31, 2031-02-01", "number, 12.5, -3"})
  void fillsAControlledReactInput(String type, String first, String second) {
    Page page =
        show(
            "<div id=root></div>"
                + library("react")
                + library("react-dom")
                + """
        <script>const h = React.createElement;
        ReactDOM.createRoot(root).render(h(() => {
          const [value, setValue] = React.useState(''), [renders, setRenders] = React.useState(0);
          return h('div', null, h('input', {type: 'TYPE', value, onChange: e => setValue(e.target.value)}),
            h('output', null, `[${value}]`), h('button', {onClick: () => setRenders(renders + 1)}, 'Render'));
        }))</script>"""
                    .replace("TYPE", type));
    for (String value : List.of(first, second, "")) {
      page.locator("input").fill(value);
      page.locator("button").click();
      assertThat(page.locator("output")).hasText("[" + value + "]");
      assertThat(page.locator("input")).hasValue(value);
    }
  }

  @Test
  void fillsTextareasAndEditableContent() {
    Page page =
        show(
            "<textarea oninput='trusted = event.isTrusted'>old</textarea><div contenteditable><p>old <b>text</b></p></div>");
    page.locator("textarea").fill("one\n" + MIXED);
    assertThat(page.locator("textarea").inputValue()).isEqualTo("one\n" + MIXED);
    assertThat(page.evaluate("trusted")).isEqualTo(true);
    page.locator("div").fill(MIXED);
    assertThat(page.locator("div")).hasText(MIXED);
    page.locator("div").clear();
    page.locator("div").clear();
    assertThat(page.locator("div")).hasText("");
  }

  @Test
  void refusesWhatCannotBeFilled() {
    Page page =
        show(
            "<p>x</p><input id=d type=date value=2030-01-01><input id=n type=number><input id=r readonly>");
    assertThatThrownBy(() -> page.locator("p").fill("x")).hasMessageContaining("cannot be filled");
    assertThatThrownBy(() -> page.locator("#d").fill("31.01.2030"))
        .hasMessageContaining("Write it like 2030-01-31");
    assertThat(page.locator("#d")).hasValue("2030-01-01");
    assertThatThrownBy(() -> page.locator("#n").fill("ten"))
        .hasMessageContaining("does not take \"ten\"");
    assertThatThrownBy(() -> page.locator("#r").withTimeout(BRIEFLY).fill("x"))
        .hasMessageContaining("read-only");
  }

  @Test
  void typesEveryCharacterAsAKey() {
    Page page =
        show(
            "<textarea onkeydown='keys++'>></textarea><script>var keys = 0, compositions = 0; addEventListener('compositionstart', () => compositions++)</script>");
    String text = (MIXED + "\n").repeat(8);
    page.locator("textarea").pressSequentially(text);
    assertThat(page.locator("textarea")).hasValue(">" + text);
    assertThat(page.evaluate("keys")).isEqualTo(text.codePointCount(0, text.length()));
    assertThat(page.evaluate("compositions")).isEqualTo(0);
  }

  @Test
  void textNeverLandsInAFieldThatTakesTheFocus() {
    Page page =
        show("<input id=a oninput='if (this.value.length % 3 === 0) b.focus()'><input id=b>");
    page.locator("#a").pressSequentially("abcdefgh");
    assertThat(page.locator("#a")).hasValue("abcdefgh");
    page.evaluate(
        "b.focus(); a.addEventListener('focus', () => queueMicrotask(() => b.focus()), {once: true})");
    page.locator("#a").fill("filled!");
    assertThat(page.locator("#a")).hasValue("filled!");
    assertThat(page.locator("#b")).hasValue("");
  }

  @Test
  void pressesChords() {
    Page page =
        show(
            "<form onsubmit='sent++; return false'><input id=a value=hello></form><input id=b><script>var sent = 0, last; onkeydown = e => last = [e.key, e.code, e.ctrlKey, e.shiftKey]</script>");
    Locator field = page.locator("#a");
    field.press("ControlOrMeta+A");
    field.press("Backspace");
    field.press("Shift+a");
    field.press("Enter");
    assertThat(field).hasValue("A");
    assertThat(page.evaluate("sent")).isEqualTo(1);
    field.press("Control+Shift+P");
    assertThat(page.evaluate("last")).isEqualTo(List.of("P", "KeyP", true, true));
    field.press("Tab");
    assertThat(page.locator("#b")).isFocused();
    page.keyboard().down("Shift");
    page.keyboard().press("1");
    page.keyboard().up("Shift");
    page.keyboard().type("x");
    page.keyboard().insertText("日本");
    assertThat(page.locator("#b")).hasValue("!x日本");
    page.locator("#b").blur();
    assertThat(page.locator("#b")).isNotFocused();
  }

  @Test
  void selectsByValueOrLabel() {
    Page page =
        show(
            "<select id=s onchange='changed = this.value'><option value=r>Red<option value=g>Green</select><select id=m multiple><option selected>a<option>b<option>c</select>");
    page.locator("#s").selectOption("Green");
    assertThat(page.evaluate("changed")).isEqualTo("g");
    page.locator("#s").selectOption("r");
    assertThat(page.locator("#s")).hasValue("r");
    page.locator("#m").selectOption("b", "c");
    assertThat(page.locator("#m :checked")).hasTexts("b", "c");
    assertThatThrownBy(() -> page.locator("#s").withTimeout(BRIEFLY).selectOption("Blue"))
        .hasMessageContaining("no option \"Blue\", only \"Red\", \"Green\"");
  }

  @Test
  void uploadsFiles(@TempDir Path folder) throws IOException {
    Page page =
        show(
            "<input type=file hidden onchange='this.files[0]?.text().then(text => out.textContent = text)'><p id=out>");
    Locator input = page.locator("input");
    input.setInputFiles(Files.writeString(folder.resolve("my notes.txt"), "content"));
    assertThat(page.locator("#out")).hasText("content");
    input.setInputFiles();
    assertThat(input).hasValue("");
    assertThatThrownBy(() -> input.setInputFiles(folder.resolve("absent")))
        .hasMessageContaining("no such file");
  }

  @Test
  void whatGoesIntoAPasswordFieldIsMarkedSecret() {
    show("<input type=password>").locator("input").fill("hunter-two");
    assertThat(Stage.app().timeline().secrets()).contains("hunter-two");
  }
}
