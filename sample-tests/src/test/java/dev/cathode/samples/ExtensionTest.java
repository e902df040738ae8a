package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.junit.Isolation;
import dev.cathode.junit.View;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.vscode.ExtensionHost;
import dev.cathode.vscode.RunningCommand;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An extension's view, settings and commands, and the {@code vscode} API, in one editor. */
@Tag("app")
@VsCodeTest(
    extension = "extensions/loop-agent",
    workspace = "workspaces/logistics",
    settings = "loopagent.maxSteps=5",
    isolation = Isolation.CLASS)
class ExtensionTest {
  @Test
  void showsItsView(@View("loopagent.chat") Webview chat, Workbench workbench) {
    chat.locator("#message-input").fill("Hello");

    assertThat(chat.locator(".status-pill")).hasText("Ready");
    assertThat(workbench.extensionHost().isActive("cathode-samples.loop-agent")).isTrue();
  }

  @Test
  void callsTheApi(Workbench workbench, Workspace files) {
    ExtensionHost host = workbench.extensionHost();
    Object language =
        host.evaluate(
            "async (vscode, file) => (await vscode.workspace.openTextDocument(file)).languageId",
            files.path("src/Shipment.java"));

    assertThat(language).isEqualTo("java");
    assertThat(host.setting("loopagent.maxSteps")).isEqualTo(5);
  }

  @Test
  void answersACommandThatAsks(Workbench workbench) {
    workbench.openFile("README.md");

    RunningCommand change = workbench.startCommand("workbench.action.editor.changeLanguageMode");
    workbench.quickPick().select("Java");
    change.result();

    assertThat(
            workbench
                .extensionHost()
                .waitFor("vscode.window.activeTextEditor.document.languageId === 'java'"))
        .isEqualTo(true);
  }

  @Test
  void readsAPanel(Workbench workbench, Workspace files) {
    workbench.executeCommand("markdown.showPreview", files.path("README.md"));

    Webview preview = workbench.webviewPanel("Preview README.md");

    assertThat(preview.locator("h1")).containsText("Logistics");
  }
}
