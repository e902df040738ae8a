package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Turn;
import dev.cathode.junit.View;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Fails on purpose, as {@link FailingTodo} does: the agent writes to the wrong file. */
@Tag("app")
@VsCodeTest(
    extension = "extensions/loop-agent",
    workspace = "workspaces/logistics",
    settings = "loopagent.model.baseUrl=${model.url}")
public class FailingAgent {
  @Test
  void addsAnEndpoint(
      Workbench workbench, @View("loopagent.chat") Webview view, ScriptedModel model) {
    model
        .onPrompt("creates a shipment")
        .thinks("The controller is probably ShipmentController.")
        .calls("Read", Map.of("path", "src/ShipmentController.java"))
        .thinks("It is not there, so I will write it.")
        .calls(
            "Write",
            Map.of(
                "path", "src/ShipmentController.java", "content", "class ShipmentController {}\n"))
        .says("I added the endpoint.");
    workbench.openFile("src/LogisticsController.java");

    Turn turn = AgentChat.in(view).ask("Add an endpoint that creates a shipment");

    assertThat(turn).isCompleted().hasNoFailedCalls();
  }
}
