package dev.cathode.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools outlast their app and their connection. */
@Tag("app")
class LongRunTest {
  @TempDir private Path home;

  private static void awaitLoss(ElectronApp app) {
    await().atMost(Duration.ofSeconds(60)).until(() -> !app.isAlive());
  }

  private static ElectronApp shopOn(int port) {
    return ElectronApp.launch(
        LaunchOptions.app(Agent.SHOP).withArgs("--remote-debugging-port=" + port));
  }

  @Test
  void aLaunchedAppThatQuitsStartsAgainWithItsData() {
    long pid;
    try (Agent agent = Agent.on(AppTarget.app(Agent.SHOP), home)) {
      String order = agent.ref("button \"Order\"");
      agent.ok("evaluate", "script", "localStorage.cart = 'milk'");
      ElectronApp first = agent.tools().app();
      agent.ok("close_window");
      awaitLoss(first);

      ToolResult result = agent.call("evaluate", "script", "localStorage.cart");

      assertThat(result.data()).isEqualTo("milk");
      assertThat(result.notes()).singleElement().asString().contains("started again");
      assertThat(agent.ref("button \"Order\"")).isNotEqualTo(order);
      assertThat(agent.error("click", "ref", order)).contains("is stale");
      pid = agent.tools().app().pid();
    }
    assertThat(ProcessHandle.of(pid)).isEmpty();
  }

  @Test
  void anAttachedAppIsFoundAgainAfterARestartAndIsLeftRunning() throws IOException {
    int port = Agent.freePort();
    Agent agent = Agent.on(AppTarget.attach("127.0.0.1:" + port), home);
    ElectronApp attached;
    try (ElectronApp first = shopOn(port)) {
      agent.ok("snapshot");
      attached = agent.tools().app();
    }
    awaitLoss(attached);

    try (ElectronApp second = shopOn(port)) {
      try (agent) {
        assertThat(agent.call("click", "selector", "text=Gift wrap").notes())
            .singleElement()
            .asString()
            .contains("made again");
      }
      assertThat(second.window().getByRole("status")).hasText("Wrapped");
    }
  }

  @Test
  void theHeartbeatNoticesASilentTunnelAndRefsStayGood() throws IOException {
    int port = Agent.freePort();
    try (ElectronApp app = shopOn(port);
        Relay tunnel = new Relay(port);
        Agent agent =
            new Agent(
                AgentTools.on(
                    AppTarget.attach(tunnel.address())
                        .withSettings(
                            Agent.settings(home).with("cathode.timeout.command", "3s"))))) {
      assertThat(app.window().getByRole("button", "Gift wrap")).isVisible();
      String wrap = agent.ref("button \"Gift wrap\"");
      ElectronApp attached = agent.tools().app();

      tunnel.silence();
      awaitLoss(attached);

      agent.ok("click", "ref", wrap);
      assertThat(app.window().getByRole("status")).hasText("Wrapped");
    }
  }
}
