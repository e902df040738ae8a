package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Unbridged;
import dev.cathode.vscode.Workbench;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AttachedEditorTest extends EditingFixture {
  @Test
  @Tag("core")
  void editsThroughTheUserInterface() throws IOException {
    Fixtures.write(files.path("src/a.recipe"), "step one\nadd sugar");
    Workbench attached = Unbridged.of(workbench);
    TextEditor editor = attached.textEditor("src/a.recipe");
    editor.codeLenses(1).click("Cook");
    assertThat(editor.visibleText()).isEqualTo("step one cooked\nadd sugar");
    editor.moveCursor(2, 5);
    editor.type("2 ");
    editor.save();
    assertThat(files.path("src/a.recipe")).hasContent("step one cooked\nadd 2 sugar");

    attached.editors().split();
    attached.editors().closeAll();
    assertThat(attached.editors().titles()).isEmpty();
  }

  @Test
  void whatNeedsTheBridgeSaysSo() {
    Workbench attached = Unbridged.of(workbench);
    TextEditor editor = attached.textEditor();

    assertThatThrownBy(editor::text).hasMessageContainingAll("bridge", "visibleText()");
    assertThatThrownBy(() -> editor.setText("x")).hasMessageContaining("bridge");
    assertThatThrownBy(() -> attached.editors().compare("a", "b")).hasMessageContaining("bridge");
    assertThatThrownBy(() -> attached.customEditor("a", "b")).hasMessageContaining("bridge");
  }
}
