package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Webview;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class EditorAreaTest extends EditingFixture {
  @Test
  @Tag("core")
  void tabsAreSelectedSplitAndClosed() {
    EditorArea editors = workbench.editors();
    workbench.openFile("notes.txt");
    workbench.openFile("README.md");
    editors.tab("notes.txt").select();
    assertThat(editors.activeGroup().activeTitle()).isEqualTo("notes.txt");

    editors.split();
    assertThat(editors.titles()).containsExactly("notes.txt", "README.md", "notes.txt");
    assertThatThrownBy(editors.tab("notes.txt")::close).hasMessageContaining("2 elements");
    editors.group(0).tab("notes.txt").close();
    assertThat(editors.group(0).titles().get()).containsExactly("README.md");

    editors.closeAll();
    assertThat(editors.titles().get()).isEmpty();
  }

  @Test
  void reachesTabsOutOfViewAndNamesakes() throws IOException {
    open("north/same.txt", "north");
    open("south/same.txt", "south");
    for (int i = 0; i < 4; i++) {
      open("a-name-that-is-so-long-that-few-of-them-fit-in-a-row-" + i + ".txt", "");
    }
    workbench.editors().tab("same.txt").withDescription("north").select();

    assertThat(workbench.textEditor().text().get()).isEqualTo("north");
  }

  @Test
  void closingUnsavedChangesLeavesTheQuestionOpen() throws IOException {
    open("a.txt", "old").setText("new");
    workbench.editors().tab("a.txt").close();
    workbench.modalDialog().click("Save");

    assertThat(workbench.editors().titles()).isEmpty();
    assertThat(files.path("a.txt")).hasContent("new");
  }

  @Test
  void runsAnExtensionsActionsAndMenus() throws IOException {
    TextEditor editor = open("a.recipe", "one");
    workbench.editors().activeGroup().toolbar().click("Shout");
    assertThat(editor.text()).isEqualTo("ONE");
    editor.setText("two");
    workbench.editors().tab("a.recipe").contextMenu().select("Shout");
    assertThat(editor.text()).isEqualTo("TWO");
    editor.setText("three");
    editor.contextMenu().select("Shout");
    assertThat(editor.text()).isEqualTo("THREE");
  }

  @Test
  @Tag("core")
  void bothSidesOfADiffAreEditors() throws IOException {
    Fixtures.write(files.path("old.txt"), "a\nb\nc\nd\ne\nf\n");
    Fixtures.write(files.path("new.txt"), "a\nB\nc\nd\nE\nf\n");
    DiffEditor diff = workbench.editors().compare("old.txt", "new.txt");
    assertThat(diff.original().text().get()).isEqualTo("a\nb\nc\nd\ne\nf\n");

    diff.modified().moveCursor(3, 1);
    diff.nextChange();
    assertThat(diff.modified().cursor()).isEqualTo("5:1");
    diff.previousChange();
    assertThat(diff.modified().cursor()).isEqualTo("2:1");
    diff.modified().type("!");
    diff.modified().save();
    assertThat(files.path("new.txt")).hasContent("a\n!B\nc\nd\nE\nf\n");
  }

  @Test
  @Tag("core")
  void aCustomEditorIsEditedAndSaved() throws IOException {
    Fixtures.write(files.path("sheep.tally"), "41");
    Webview tally = workbench.customEditor("sheep.tally", "editing.tally");
    tally.getByRole("button", "Add").click();
    assertThat(workbench.editors().unsavedTitles()).containsExactly("sheep.tally");
    workbench.editors().tab("sheep.tally").save();

    assertThat(files.path("sheep.tally")).hasContent("42");
    assertThatThrownBy(() -> workbench.customEditor("sheep.tally", "editing.taly"))
        .hasMessageContaining("Nearest: editing.tally");
  }
}
