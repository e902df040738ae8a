package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.page.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("app")
@ExtendWith(SharedEditor.class)
class ResetTest {
  @Test
  @Tag("core")
  void undoesEditorsFilesAndSettings(VsCode editor, Workbench workbench, Workspace files)
      throws IOException {
    ExtensionHost host = workbench.extensionHost();
    host.setSetting("probe.limit", 9);
    host.setSetting("probe.tool", "other");
    host.setSetting("editor.fontSize", 30);
    host.evaluate(
        """
        async (vscode, file) => {
          const editor = await vscode.window.showTextDocument(file);
          await editor.edit(edit => edit.insert(new vscode.Position(0, 0), "saved "));
          await editor.document.save();
          await editor.edit(edit => edit.insert(new vscode.Position(0, 0), "unsaved "));
          await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content: "untitled" }), 2);
          await vscode.workspace.getConfiguration().update("probe.release", "of the workspace");
        }""",
        files.path("notes.txt"));
    Files.delete(files.path("README.md"));

    editor.reset();

    assertThat(host.evaluate("vscode.window.tabGroups.all.map(group => group.tabs.length)"))
        .isEqualTo(List.of(0));
    assertThat(Stream.of("probe.limit", "probe.tool", "probe.release").map(host::setting))
        .containsExactly(5, "/bin/tool", "1.10");
    assertThat(host.setting("editor.fontSize")).isNotEqualTo(30);
    assertThat(files.root().toFile().list())
        .containsExactlyInAnyOrder(Fixtures.path("workspace").toFile().list());
    workbench.openFile("notes.txt");
    assertThat(host.evaluate("vscode.window.activeTextEditor.document.getText()"))
        .isEqualTo("first line\nsecond line\n");
    assertThat(Fixtures.path("workspace/notes.txt")).hasContent("first line\nsecond line\n");
  }

  @Test
  @Tag("core")
  void closesDialogsNotificationsAndTerminals(VsCode editor, Workbench workbench) {
    ExtensionHost host = workbench.extensionHost();
    host.evaluate(
        """
        vscode => {
          const pty = { onDidWrite: new vscode.EventEmitter().event, open() {}, close() {} };
          vscode.window.createTerminal({ name: "probe", pty }).show();
          vscode.window.showErrorMessage("A toast");
          vscode.window.showWarningMessage("First dialog", { modal: true }, "Yes");
          vscode.window.showWarningMessage("Second dialog", { modal: true }, "Yes");
        }""");
    assertThat(workbench.locator(".monaco-dialog-box")).containsText("First dialog");

    editor.reset();

    assertThat(workbench.locator(".monaco-dialog-box, .notification-toast").count()).isZero();
    assertThat(host.evaluate("vscode.window.terminals.length")).isEqualTo(0);
  }

  @Test
  void leavesZenModeAndClearsTheFilterOfProblems(VsCode editor, Workbench workbench) {
    workbench.problems().filter("nothing");
    editor.reset();
    workbench.executeCommand("workbench.panel.markers.view.focus");
    assertThat(workbench.locator(".part.panel .viewpane-filter input")).hasValue("");

    Locator statusBar = workbench.locator(".part.statusbar");
    workbench.executeCommand("workbench.action.toggleZenMode");
    assertThat(statusBar).isHidden();
    editor.reset();
    assertThat(statusBar).isVisible();
  }

  @Test
  void closesMenusAndInputBoxes(VsCode editor, Workbench workbench) {
    workbench.activityBar().item("explorer").rightClick();
    assertThat(workbench.locator(".monaco-menu")).isVisible();
    editor.reset();
    assertThat(workbench.locator(".monaco-menu").isVisible()).isFalse();

    RunningCommand asking = workbench.startCommand("probe.ask");
    assertThat(workbench.getByPlaceholder("Your name")).isVisible();
    editor.reset();
    assertThat(asking.result()).isNull();
  }
}
