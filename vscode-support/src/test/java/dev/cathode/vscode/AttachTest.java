package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An editor that Cathode only attaches to has no bridge. */
@Tag("app")
class AttachTest {
  private static VsCode running;
  private static String endpoint;

  @BeforeAll
  static void launch() {
    running =
        VsCode.launch(
            VsCodeOptions.defaults()
                .withExtensions(Fixtures.path("probe"))
                .withWorkspace(Fixtures.path("workspace"))
                .withArgs("--remote-debugging-port=0"));
    endpoint = Fixtures.logged(running, "DevTools listening on ws://([^/]+)").orElseThrow();
  }

  @AfterAll
  static void close() {
    if (running != null) {
      running.close();
    }
  }

  @Test
  void filesViewsAndPanelsAreReachedThroughTheWindowAlsoAfterAReload() {
    try (VsCode attached = VsCode.attach(endpoint)) {
      Workbench workbench = attached.workbench();
      workbench.activityBar().open("Probe");
      Webview view = workbench.webview("probe.main");
      WebviewTest.send(view, "probe.main");

      workbench.openFile("chart.probe");
      WebviewTest.send(workbench.webviewPanel("chart.probe"), "a chart");

      workbench.reload();
      workbench.activityBar().open("Probe");
      WebviewTest.send(view, "probe.main");
      assertThat(attached.version()).startsWith(running.version().replaceFirst("\\d+$", ""));
    }
    assertThat(running.workbench().executeCommand("probe.echo", 1)).isEqualTo(List.of(1));
  }

  @Test
  void whatNeedsTheBridgeSaysSo() {
    try (VsCode attached = VsCode.attach(endpoint)) {
      assertThatThrownBy(() -> attached.workbench().executeCommand("probe.echo"))
          .hasMessageContainingAll("probe.echo", "bridge", "VsCode.launch");
      assertThatThrownBy(attached::reset).hasMessageContaining("A reset needs");
      assertThatThrownBy(attached::workspace).hasMessageContaining("The workspace needs");
    }
  }
}
