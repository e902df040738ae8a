package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.config.Settings;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
@Tag("soak")
class PausedAppTest {
  private static ElectronApp over(String transport) {
    return ElectronApp.launch(
        Moody.that("").withSettings(Settings.fromSystem().with("cathode.transport", transport)));
  }

  @Test
  void bothTransportsOutlastAPauseOf150Seconds() throws Exception {
    try (ElectronApp piped = over("pipe");
        ElectronApp socketed = over("websocket")) {
      List<ElectronApp> apps = List.of(piped, socketed);
      for (ElectronApp app : apps) {
        assertThat(app.window()).hasTitle("Main");
        Processes.signal("STOP", app.pid());
      }

      await()
          .during(Duration.ofSeconds(150))
          .atMost(Duration.ofMinutes(4))
          .until(() -> apps.stream().allMatch(ElectronApp::isAlive));

      for (ElectronApp app : apps) {
        Processes.signal("CONT", app.pid());
        app.window().locator("button").click();
        assertThat(app.window().locator("button")).hasText("false");
        assertThat(app.main().evaluate("1")).isEqualTo(1);
      }
    }
  }
}
