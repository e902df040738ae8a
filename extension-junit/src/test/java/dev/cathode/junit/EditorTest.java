package dev.cathode.junit;

import org.junit.jupiter.api.io.TempDir;
import java.util.Set;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import java.io.IOException;
import dev.cathode.vscode.Webview;
import java.nio.file.Files;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import dev.cathode.vscode.Workspace;
import org.junit.jupiter.api.BeforeEach;
import java.util.concurrent.ConcurrentHashMap;
import dev.cathode.app.ElectronApp;
import org.junit.jupiter.api.TestMethodOrder;
import dev.cathode.vscode.Workbench;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
        .contains("App: VS Code 1.", "heading \"Probe view\"")
        .containsPattern("extension host: .*cathode.probe")
        .doesNotContain("key-93ab17c0");
  }
}
