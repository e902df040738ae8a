package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class EditorTest {
  @TempDir Path folder;

  @VsCodeTest(
      extension = "src/test/resources/extensions/probe",
      workspace = "src/test/resources/workspaces/notes",
      settings = "probe.apiKey=key-93ab17c0",
      isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Shared {
    static final Set<Long> PIDS = ConcurrentHashMap.newKeySet();

    Workspace files;

    @BeforeEach
    void note(ElectronApp app) {
      PIDS.add(app.pid());
    }

    @Test
    void a_fails(Workbench workbench, @View("probe.view") Webview view) throws IOException {
      assertThat(view.locator("h1")).hasText("Probe view");
      Files.writeString(files.path("notes.txt"), "second\n");
      workbench.executeCommand("probe.fail");
    }

    @Test
    void b_findsItReset() {
      assertThat(files.path("notes.txt")).hasContent("first");
    }
  }

  @Test
  void aSharedEditorIsResetAndItsFailureHasTheHostsLog() {
    Suite suite = new Suite(folder);
    Suite.Results results = suite.run(Shared.class);

    assertThat(results.onlyFailure()).hasMessageContaining("Refused the key [hidden]");
    assertThat(results.passed()).containsExactly("b_findsItReset()");
    assertThat(Shared.PIDS).hasSize(1);
    assertThat(suite.reports().resolve("Shared/a_fails/report.md"))
        .content(UTF_8)
        .contains("App: VS Code 1.", "heading \"Probe view\"", "-first\n+second")
        .containsPattern("extension host: .*cathode.probe")
        .doesNotContain("key-93ab17c0");
  }
}
