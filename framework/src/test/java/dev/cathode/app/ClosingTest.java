package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.AppGoneException;
import dev.cathode.page.Page;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
@Tag("conformance")
class ClosingTest {
  private static List<String> close(ElectronApp app) {
    List<ProcessHandle> tree = Processes.treeOf(app.pid());
    app.close();
    assertThat(tree).hasSizeGreaterThan(2).noneMatch(Processes::runs);
    return Processes.logOf(app.timeline());
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidesOnClose", "cancelsQuit"})
  void anAppThatRefusesToQuitIsEnded(String mood) {
    ElectronApp app = ElectronApp.launch(Moody.that(mood));
    assertThat(app.window()).hasTitle("Main");
    assertThat(close(app)).anyMatch(line -> line.contains("sending TERM"));
  }

  @Test
  void aBlockedMainProcessIsEnded() {
    ElectronApp app = ElectronApp.launch(Moody.that(""));
    app.main().evaluate("() => { setTimeout(() => { console.log('stuck'); for (;;); }) }");
    app.console().waitForMessage("stuck");
    assertThat(close(app)).anyMatch(line -> line.contains("sending TERM"));
  }

  @Test
  void aDetachedChildThatHoldsThePipesGoesAndAStrangerStays() throws IOException {
    Process stranger = new ProcessBuilder("sleep", "600").start();
    try {
      ElectronApp app = ElectronApp.launch(Moody.that("spawns"));
      ProcessHandle child =
          ProcessHandle.of(app.main().evaluate(Long.class, "child")).orElseThrow();
      app.main().evaluate("() => { setTimeout(() => electron.app.quit()) }");
      await().pollDelay(Duration.ZERO).until(() -> !app.isAlive());
      app.close();
      assertThat(Processes.runs(child)).isFalse();
      assertThat(stranger.isAlive()).isTrue();
    } finally {
      stranger.destroyForcibly();
    }
  }

  @Test
  void aRealFileDialogDoesNotHoldUpTheEnd() {
    ElectronApp app = ElectronApp.launch(Moody.that("opensFileDialog").withoutMainProcess());
    Page page = app.window();
    assertThat(page).hasTitle("Asking");
    assertThat(Processes.logOf(app.timeline())).noneMatch(line -> line.contains("dialog closed"));

    close(app);
    assertThatThrownBy(page::title).isInstanceOf(AppGoneException.class);
  }
}
