package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.app.Processes;
import dev.cathode.config.Settings;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A command waits on the bridge and not on the window, and must still name a fault of the window.
 */
@Tag("app")
@Tag("soak")
@Timeout(180)
class StruckWindowTest {
  enum Victim {
    RENDERER,
    MAIN_PROCESS,
    XVFB
  }

  @ParameterizedTest
  @CsvSource({
    "KILL, RENDERER, crashed",
    "KILL, MAIN_PROCESS, signal 9",
    "KILL, XVFB, 'Xvfb, has died'",
    "STOP, RENDERER, frozen",
    "STOP, MAIN_PROCESS, frozen",
    "STOP, XVFB, 'Xvfb, is frozen'"
  })
  void aCommandNamesTheCause(String signal, Victim victim, String cause) throws Exception {
    Settings settings = Settings.fromSystem().with("cathode.display", "virtual");
    if (signal.equals("KILL")) {
      // A death must be noticed without a timeout.
      settings = settings.with("cathode.timeout.command", "10m");
    }
    List<ProcessHandle> tree;
    try (VsCode editor =
        VsCode.launch(
            VsCodeOptions.defaults()
                .withExtensions(Fixtures.path("probe"))
                .withSettings(settings))) {
      RunningCommand asking = editor.workbench().startCommand("probe.ask");
      assertThat(editor.workbench().inputBox().field()).isVisible();
      tree = Processes.treeOf(editor.app().pid());

      for (long pid : pidsOf(victim, editor)) {
        Processes.signal(signal, pid);
      }

      assertThatThrownBy(asking::result)
          .isInstanceOf(CathodeException.class)
          .hasMessageContaining(cause);
    }
    assertThat(tree).noneMatch(Processes::runs);
  }

  private static List<Long> pidsOf(Victim victim, VsCode editor) {
    return switch (victim) {
      case RENDERER ->
          editor
              .app()
              .cdp()
              .send("SystemInfo.getProcessInfo")
              .path("processInfo")
              .valueStream()
              .filter(process -> process.path("type").asText().equals("renderer"))
              .map(process -> process.path("id").asLong())
              .toList();
      case MAIN_PROCESS -> List.of(editor.app().pid());
      case XVFB ->
          ProcessHandle.current()
              .descendants()
              .filter(process -> process.info().command().orElse("").endsWith("Xvfb"))
              .map(ProcessHandle::pid)
              .toList();
    };
  }
}
