package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ExplorerTest extends PartsFixture {
  @Test
  @Tag("core")
  void filesAreReachedThroughCompactAndLongFolders(Workspace files) throws IOException {
    for (int number = 0; number < 200; number++) {
      Fixtures.write(files.path("crates/old/oak/" + number + ".crate"), "crate " + number);
    }
    Explorer explorer = workbench.explorer();
    explorer.toolbar().click("$(refresh)");

    explorer.item("crates/old/oak/190.crate").contextMenu().select("Weigh");
    explorer.item("crates").contextMenu().select("Weigh");
    assertThat(done()).containsExactly("weigh crates/old/oak/190.crate", "weigh crates");
    assertThat(explorer.item("crates/old/oak").children()).hasSize(200);
    assertThat(explorer.labels()).contains("crates/old/oak", "src", "notes.txt");

    explorer.open("src/hello.js");
    workbench
        .extensionHost()
        .waitFor("vscode.window.activeTextEditor.document.fileName.endsWith('hello.js')");
  }

  /** Catching up later, the Explorer would close the field for a new file's name. */
  @Test
  void afterAResetItHasNothingToCatchUpWith(VsCode editor, Workspace files) throws IOException {
    Fixtures.write(files.path("left over.txt"), "");
    Explorer explorer = workbench.explorer();
    explorer.toolbar().click("$(refresh)");
    assertThat(explorer.labels()).contains("left over.txt");

    editor.reset();

    assertThat(workbench.getByText("left over.txt").count()).isZero();
  }

  @Test
  void aFileIsCreated(Workspace files) {
    Explorer explorer = workbench.explorer();
    explorer.item("src").click();
    explorer.toolbar().click("$(new-file)");
    explorer.enterName("new é.txt");

    assertThat(explorer.item("src").children()).containsExactly("hello.js", "new é.txt");
    assertThat(explorer.item("src/old.txt")).isHidden();
    assertThat(files.path("src/new é.txt")).exists();
  }
}
