package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.page.Locator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("app")
@ExtendWith(SharedEditor.class)
class ReloadTest {
  private static Path openFolder(Workbench workbench) {
    return Path.of(
        workbench
            .extensionHost()
            .evaluate(String.class, "vscode.workspace.workspaceFolders[0].uri.fsPath"));
  }

  @Test
  @Tag("core")
  void handlesAndTheBridgeSurviveAReloadWithUnsavedChanges(Workbench workbench) {
    Webview view = workbench.webview("probe.lower");
    workbench.openFile("notes.txt");
    workbench.executeCommand("type", Map.of("text", "unsaved"));
    Object before = workbench.extensionHost().evaluate("process.pid");

    workbench.reload();

    assertThat(workbench.extensionHost().evaluate("process.pid")).isNotEqualTo(before);
    assertThat(workbench.launched("This test").bridge().findings()).doesNotContain("crashed");
    WebviewTest.send(view, "probe.lower");
  }

  @Test
  void anotherFolderOpensAsACopyAndAResetGoesBack(
      VsCode editor, Workbench workbench, Workspace files) {
    Locator heading = workbench.webview("probe.main").locator("h1");

    Workspace other = workbench.openFolder(Fixtures.path("workspace/src"));

    assertThat(openFolder(workbench))
        .isEqualTo(other.root())
        .isNotEqualTo(Fixtures.path("workspace/src"));
    assertThat(other.path("hello.js")).exists();
    assertThat(heading).hasText("probe.main");

    editor.reset();
    assertThat(openFolder(workbench)).isEqualTo(files.root());
  }

  @Test
  void aCallThatKillsTheHostFailsAndTheBridgeComesBack(Workbench workbench) {
    assertThatThrownBy(
            () -> workbench.extensionHost().evaluate("process.kill(process.pid, 'SIGKILL')"))
        .hasMessageContainingAll("The extension host ended", "not sent again", "has crashed");

    assertThat(workbench.executeCommand("probe.echo", "back")).isEqualTo(List.of("back"));
  }
}
