package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.app.Processes;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
@Tag("soak")
class PausedEditorTest {
  /** The host is paused as at a breakpoint in an extension, and the main process with it. */
  @Test
  void theWindowAndTheBridgeOutlastAPauseOf150Seconds() throws Exception {
    try (VsCode editor =
        VsCode.launch(VsCodeOptions.defaults().withExtensions(Fixtures.path("probe")))) {
      Workbench workbench = editor.workbench();
      Webview view = workbench.webview("probe.main");
      long host = workbench.extensionHost().evaluate(Long.class, "process.pid");
      List<Long> paused = List.of(host, editor.app().pid());
      for (long pid : paused) {
        Processes.signal("STOP", pid);
      }
      await()
          .during(Duration.ofSeconds(150))
          .atMost(Duration.ofMinutes(4))
          .until(editor.app()::isAlive);
      for (long pid : paused) {
        Processes.signal("CONT", pid);
      }

      assertThat(workbench.extensionHost().evaluate(Long.class, "process.pid")).isEqualTo(host);
      assertThat(workbench.executeCommand("probe.echo", "back")).isEqualTo(List.of("back"));
      WebviewTest.send(view, "probe.main");
    }
  }
}
