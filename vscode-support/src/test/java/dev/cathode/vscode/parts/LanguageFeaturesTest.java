package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LanguageFeaturesTest extends EditingFixture {
  @Test
  @Tag("core")
  void completesWithAnExactLabelAlsoOutOfView() throws IOException {
    TextEditor editor = open("a.recipe", "");
    Choices all = editor.completions();
    assertThat(all.labels()).hasSize(203);
    assertThat(all.item("stir").description()).hasText("a step");
    all.select("spice180");
    editor.type(" flo");
    editor.completions().select("flour");

    assertThat(editor.text()).isEqualTo("spice180 flour");
  }

  @Test
  void waitsForAProviderThatComesLate() throws IOException {
    TextEditor editor = open("late.txt", "early ");
    editor.moveCursor(1, 7);
    Choices choices = editor.completions();
    assertThat(choices.labels()).contains("early");
    workbench
        .extensionHost()
        .evaluate(
            """
            void vscode.languages.registerCompletionItemProvider({ pattern: "**/late.txt" }, {
              asked: 0,
              provideCompletionItems() {
                return this.asked++ > 0 ? [new vscode.CompletionItem("late")] : [];
              },
            })""");
    choices.select("late");

    assertThat(editor.text()).isEqualTo("early late");
  }

  @Test
  @Tag("core")
  void showsTheHoverAtTheCursor() throws IOException {
    TextEditor editor = open("a.recipe", "flour\nsugar");
    editor.moveCursor("sugar");
    assertThat(editor.hover().text()).isEqualTo("sugar is on line 2");
    editor.moveCursor("flour");
    Hover hover = editor.hover();
    assertThat(hover.text().get()).isEqualTo("flour is on line 1");
    assertThat(hover.element().locator("strong")).hasText("flour");
    hover.close();
  }

  @Test
  @Tag("core")
  void clicksTheCodeLensOfOneLine() throws IOException {
    String filler = "\n".repeat(300);
    TextEditor editor = open("a.recipe", "step a\nstep b" + filler + "step c");
    assertThat(editor.codeLenses(1).titles()).containsExactly("Cook", "Cook twice");
    editor.codeLenses(302).click("Cook twice");
    assertThat(editor.text()).contains("burnt");
    editor.codeLenses(2).click("Cook");

    assertThat(editor.text()).isEqualTo("step a\nstep b cooked" + filler + "step c burnt");
  }

  @Test
  @Tag("core")
  void appliesACodeAction() throws IOException {
    TextEditor editor = open("a.recipe", "add sugar");
    editor.moveCursor("sugar");
    Choices actions = editor.codeActions();
    assertThat(actions.labels()).containsExactly("Use honey", "Use honey and lemon");
    actions.close();
    editor.codeActions().select("Use honey");

    assertThat(editor.text()).isEqualTo("add honey");
  }

  @Test
  @Tag("core")
  void findsAndReplaces() throws IOException {
    TextEditor editor = open("a.txt", "salt Salt\nsalty salt");
    FindWidget find = editor.find("salt");
    assertThat(find.matchCount()).isEqualTo("4");
    find.matchCase().check();
    find.wholeWord().check();
    assertThat(find.matchCount()).isEqualTo("2");
    find.next();
    assertThat(editor.cursor()).isEqualTo("2:11");
    find.previous();
    find.replace("sugar");
    assertThat(editor.text()).isEqualTo("sugar Salt\nsalty salt");

    find.matchCase().uncheck();
    find.wholeWord().uncheck();
    find.regex().check();
    editor.find("s(al)t").replaceAll("$1e");
    assertThat(editor.text()).isEqualTo("sugar ale\naley ale");
    assertThat(find.matchCount()).isEqualTo("0");
    find.regex().uncheck();
    find.close();
  }
}
