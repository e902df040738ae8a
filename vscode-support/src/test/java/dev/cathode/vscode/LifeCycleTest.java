package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.AppGoneException;
import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.app.Processes;
import dev.cathode.page.Locator;
import dev.cathode.vscode.parts.LiveText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What takes an editor of its own, from its start to its end. */
@Tag("app")
class LifeCycleTest {
  private static final VsCodeOptions PROBE =
      VsCodeOptions.defaults().withExtensions(Fixtures.path("probe"));
  private static final String STATE = "vscode.workspace.getConfiguration('probe').limit";

  /** The window's, those of the host's parent, a terminal's shell, and a daemon. */
  private static List<ProcessHandle> processesOf(VsCode editor) {
    ExtensionHost host = editor.workbench().extensionHost();
    return Stream.of(
            editor.app().pid(),
            host.evaluate(Long.class, "process.ppid"),
            host.evaluate(Long.class, "vscode.window.createTerminal().processId"),
            Fixtures.startDaemon(editor.workbench()).pid())
        .flatMap(pid -> Processes.treeOf(pid).stream())
        .toList();
  }

  @Test
  void aTemplateCarriesSecretsOverAndIsItselfNeverChanged(@TempDir Path folder) throws IOException {
    Path template = folder.resolve("signed in");
    try (VsCode first = VsCode.launch(PROBE)) {
      assertThat(first.workbench().executeCommand("probe.secret")).isNull();
      first.workbench().executeCommand("probe.secret", "sk-123");
      first.workbench().extensionHost().setSetting("probe.limit", 8);
      List<ProcessHandle> started = processesOf(first);
      first.closeAndSaveProfile(template);
      assertThat(started).noneMatch(Processes::runs);
    }
    String settings = Files.readString(template.resolve("User/settings.json"));
    Path own = Fixtures.write(folder.resolve("project/own.txt"), "mine");

    try (VsCode second =
        VsCode.launch(PROBE.withProfileTemplate(template).withWorkspaceInPlace(own.getParent()))) {
      Workbench workbench = second.workbench();
      assertThat(workbench.executeCommand("probe.secret")).isEqualTo("sk-123");
      assertThat(workbench.extensionHost().evaluate(STATE)).isEqualTo(8);

      workbench.extensionHost().setSetting("probe.limit", 9);
      workbench.openFile("own.txt");
      workbench.executeCommand("type", Map.of("text", "still "));
      workbench.executeCommand("workbench.action.files.save");
      second.reset();
    }
    assertThat(own).hasContent("still mine");
    assertThat(template.resolve("User/settings.json")).hasContent(settings);
  }

  @Test
  void aKilledEditorIsNoticedAtOnceAndLeavesNothing() {
    List<ProcessHandle> started;
    try (VsCode editor = VsCode.launch(PROBE)) {
      Workbench workbench = editor.workbench();
      assertThat(editor.isAlive()).isTrue();
      started = processesOf(editor);
      Locator inWebview = workbench.webview("probe.main").locator("#none");
      LiveText text = workbench.textEditor().text();
      ProcessHandle.of(editor.app().pid()).orElseThrow().destroyForcibly();
      Awaitility.await().until(() -> !editor.isAlive());
      assertThatThrownBy(() -> workbench.executeCommand("probe.echo"))
          .isInstanceOf(CathodeException.class);
      for (ThrowingCallable use :
          List.<ThrowingCallable>of(
              editor::reset,
              () -> assertThat(inWebview).isHidden(),
              () -> assertThat(text).doesNotContain("Salt"),
              () -> assertThat(workbench.modalDialog()).isHidden(),
              () -> assertThat(workbench.notifications().messages()).isEmpty(),
              () -> assertThat(workbench.debugger().breakpoints()).isEmpty(),
              workbench.debugger()::waitForEnd,
              workbench.extensionHost()::diagnostics)) {
        assertThatThrownBy(use).isInstanceOf(AppGoneException.class);
      }
    }
    assertThat(started).noneMatch(Processes::runs);
  }

  @Test
  void anExtensionThatCannotRunFailsTheLaunchWithTheReason(@TempDir Path folder)
      throws IOException {
    Fixtures.write(folder.resolve("main.js"), "");
    Fixtures.write(
        folder.resolve("package.json"),
        """
        {"name": "future", "publisher": "test", "version": "1.0.0", "main": "main.js",
         "activationEvents": [], "engines": {"vscode": "^1.999.0"}}""");

    assertThatThrownBy(() -> VsCode.launch(VsCodeOptions.defaults().withExtensions(folder)).close())
        .isInstanceOf(LaunchException.class)
        .hasMessageContainingAll("VS Code 1.", "test.future", "^1.999.0");
  }
}
