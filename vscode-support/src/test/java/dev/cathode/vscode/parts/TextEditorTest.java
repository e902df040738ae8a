package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextEditorTest extends EditingFixture {
  private static final String SCRIPTS = "aé日本𠀀👩‍💻";

  @Test
  @Tag("core")
  void readsReplacesAndSavesTheExactText() throws IOException {
    String odd = "\tif (a) {  \r\n\u00a0" + SCRIPTS + "\r\n\r\n";
    TextEditor editor = open("odd (é 日本) #1.txt", odd);
    assertThat(editor.text().get()).isEqualTo(odd);

    editor.setText("{ (\n    \"two\n");
    assertThat(editor.text().get()).isEqualTo("{ (\n    \"two\n");
    assertThat(editor.cursor().get()).isEqualTo("3:1");
    assertThat(workbench.editors().unsavedTitles()).containsExactly("odd (é 日本) #1.txt");

    editor.save();
    assertThat(files.path("odd (é 日本) #1.txt")).content().isEqualTo("{ (\n    \"two\n");
    editor.setText("");
    editor.setText("");
    assertThat(editor.text().get()).isEmpty();
  }

  @Test
  void holdsTenMegabytes() throws IOException {
    String large = ("é日 " + "x".repeat(100) + "\n").repeat(100_000);
    TextEditor editor = open("large.txt", large);
    assertThat(editor.text().get().equals(large)).as("the text as read").isTrue();

    String other = large.replace('x', 'y') + "end";
    editor.setText(other);
    editor.type("!");
    assertThat(editor.text().get().equals(other + "!")).as("the text as replaced").isTrue();
  }

  @ParameterizedTest(name = "editContext {0}")
  @ValueSource(booleans = {true, false})
  @Tag("core")
  void inputReachesTheAddressedGroupAlone(boolean editContext) throws IOException {
    workbench
        .extensionHost()
        .evaluate(
            """
            (vscode, on) => {
              const editor = vscode.workspace.getConfiguration("editor");
              return editor.update(editor.has("editContext") ? "editContext" : "experimentalEditContextEnabled", on, true);
            }""",
            editContext);
    open("left.txt", "left");
    workbench.editors().split();
    open("right.txt", "right");
    TextEditor left = workbench.editors().group(0).textEditor();
    TextEditor right = workbench.editors().group(1).textEditor();
    assertThat(left.element().locator(".native-edit-context")).hasCount(editContext ? 1 : 0);

    left.setText("set ");
    assertThat(left.text().get()).isEqualTo("set ");
    assertThat(workbench.textEditor().text().get()).isEqualTo("right");
    left.type(SCRIPTS);

    assertThat(left.text().get()).isEqualTo("set " + SCRIPTS);
    assertThat(right.text().get()).isEqualTo("right");
  }

  @Test
  void typingCausesNoComposition() throws IOException {
    TextEditor editor = open("empty.txt", "");
    editor.focus();
    workbench.evaluate(
        """
        () => {
          window.compositions = 0;
          const field = document.activeElement;
          (field.editContext ?? field).addEventListener("compositionstart", () => compositions++);
        }""");
    editor.type(SCRIPTS + "\n" + SCRIPTS);

    assertThat(editor.text().get()).isEqualTo(SCRIPTS + "\n" + SCRIPTS);
    assertThat(workbench.evaluate("compositions")).isEqualTo(0);
  }

  @Test
  @Tag("core")
  void theClipboardIsNeitherReturnedNorLost() throws IOException {
    workbench.extensionHost().evaluate("vscode.env.clipboard.writeText('seed')");
    TextEditor editor = open("a.txt", "one");
    assertThat(editor.text().get()).isEqualTo("one");
    editor.setText("two");
    editor.select("two");
    assertThat(editor.selectedText().get()).isEqualTo("two");

    assertThat(workbench.extensionHost().evaluate("vscode.env.clipboard.readText()"))
        .isEqualTo("seed");
  }

  @Test
  void movesSelectsAndInserts() throws IOException {
    TextEditor editor =
        open("a.recipe", "flour\r\nsugar and salt\r\n" + "\r\n".repeat(500) + "end");
    assertThat(editor.language()).isEqualTo("recipe");
    editor.select("flour\nsugar");
    assertThat(editor.cursor().get()).isEqualTo("2:6");
    editor.select(2, 15, 2, 11);
    assertThat(editor.selectedText().get()).isEqualTo("salt");
    editor.insert("(pepper");
    editor.type("!");
    editor.moveCursor("and");
    editor.insert("[");
    editor.press("Shift+End");
    assertThat(editor.selectedText().get()).isEqualTo("and (pepper!");

    editor.moveCursor(503, 4);
    assertThat(editor.visibleText()).containsLine("end").doesNotContain("flour");
  }

  @Test
  void aFilesEditorComesBackToTheFront() throws IOException {
    TextEditor nested = open("src/same.txt", "nested");
    TextEditor top = open("same.txt", "top");
    nested.type("1");
    top.type("2");

    assertThat(nested.text().get()).isEqualTo("1nested");
    assertThat(top.text().get()).isEqualTo("2top");
  }

  @Test
  void badInputNamesItsCause() throws IOException {
    TextEditor editor = open("a.txt", "salt\nsalt");
    assertThatThrownBy(() -> editor.select("salt")).hasMessageContaining("1:1 and again at 2:1");
    assertThatThrownBy(() -> editor.select("")).hasMessageContaining("empty");
    assertThatThrownBy(() -> editor.moveCursor(0, 1)).hasMessageContaining("count from 1");
    assertThatThrownBy(() -> editor.setText("a\r\nb\n")).hasMessageContaining("all lines alike");
    assertThatThrownBy(() -> workbench.textEditor("b.txt")).hasMessageContaining("Nearest: a.txt");
    assertThat(editor.text().get()).isEqualTo("salt\nsalt");

    workbench.executeCommand("editing.openManual");
    assertThatThrownBy(() -> workbench.textEditor().setText("x")).hasMessageContaining("read-only");
    workbench.executeCommand("workbench.action.files.newUntitledFile");
    workbench.textEditor().setText("draft");
    assertThatThrownBy(workbench.textEditor()::save).hasMessageContaining("no file yet");
  }
}
