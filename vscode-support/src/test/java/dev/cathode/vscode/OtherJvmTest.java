package dev.cathode.vscode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.CathodeException;
import dev.cathode.app.Processes;
import dev.cathode.config.Setting;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What depends on the JVM's own environment, or on its end. */
@Tag("app")
class OtherJvmTest {
  private Process jvm;

  /** Launches an editor on a workspace, prints the id of a process that it leaves, and stays. */
  static final class Launcher {
    public static void main(String[] args) throws IOException {
      try (VsCode editor =
          VsCode.launch(VsCodeOptions.defaults().withWorkspace(Path.of(args[0])))) {
        System.out.println(Fixtures.startDaemon(editor.workbench()).pid());
        System.in.read();
      } catch (CathodeException e) {
        System.out.println(e.getMessage());
      }
    }

    private Launcher() {}
  }

  private BufferedReader start(Map<String, String> environment, Path workspace) throws IOException {
    Map<String, String> all = new HashMap<>(environment);
    Setting.all()
        .forEach(
            (key, setting) ->
                all.computeIfAbsent(setting.variable(), name -> System.getProperty(key)));
    jvm = Processes.startJvm(Launcher.class, all, workspace.toString());
    return jvm.inputReader(UTF_8);
  }

  @AfterEach
  void end() throws InterruptedException {
    jvm.destroy();
    jvm.waitFor();
  }

  @Test
  void anEditorStartsFromAnotherEditorsTerminalAndNothingOutlivesAKilledJvm() throws Exception {
    Map<String, String> terminal =
        Map.of(
            "ELECTRON_RUN_AS_NODE",
            "1",
            "NODE_OPTIONS",
            "--require ./missing.js",
            "VSCODE_IPC_HOOK_CLI",
            "/missing.sock");
    String daemon = start(terminal, Fixtures.path("workspace")).readLine();
    assertThat(daemon).containsOnlyDigits();
    List<ProcessHandle> started = new ArrayList<>(Processes.treeOf(jvm.pid()));
    started.addAll(Processes.treeOf(Long.parseLong(daemon)));

    Processes.signal("KILL", jvm.pid());

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(() -> assertThat(started).noneMatch(Processes::runs));
  }

  @Test
  void aFolderThatTheLocaleCannotNameIsRefused(@TempDir Path folder) throws IOException {
    Path workspace =
        Fixtures.write(
            folder.resolve("a.code-workspace"), "{\"folders\": [{\"path\": \"my tests (é 日本)\"}]}");

    assertThat(start(Map.of("LC_ALL", "C"), workspace).readLine())
        .contains("file-name encoding", "LC_ALL=C.UTF-8");
  }
}
