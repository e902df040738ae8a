package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.StatusChange;
import dev.cathode.chat.Turn;
import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An agent extension, in a real VS Code, is asked for a new endpoint and writes it. */
@Tag("app")
@VsCodeTest(
    extension = "extensions/loop-agent",
    workspace = "workspaces/logistics",
    settings = "loopagent.model.baseUrl=${model.url}",
    isolation = Isolation.RUN)
class LogisticsTest {
  private static final String CONTROLLER = "src/LogisticsController.java";
  private static final String ENDPOINT =
      """

        @PostMapping
        public Shipment create(@RequestBody Shipment shipment) {
          return store.save(shipment);
        }
      }
      """;

  private Workbench workbench;
  private Workspace files;
  private ScriptedModel model;

  @Test
  void addsAnEndpoint() throws IOException {
    model
        .onPrompt("creates a shipment")
        .thinks("I should read the controller first, to follow its style.")
        .calls("Read", Map.of("path", CONTROLLER))
        .thinks("It only lists shipments. A POST method can hand the new one to the store.")
        .calls("Write", Map.of("path", CONTROLLER, "content", controllerWithEndpoint()))
        .says("I added POST /shipments, which saves a shipment and returns it.");

    Turn turn = openChat().ask("Add an endpoint that creates a shipment");

    assertThat(turn)
        .isCompleted()
        .hasReasoningContaining("read the controller first", "POST method")
        .calledToolsInOrder("Read", "Write")
        .hasNoFailedCalls()
        .hasAnswerContaining("POST /shipments");
    assertThat(turn.toolCall("Read").output()).contains("class LogisticsController");
    assertThat(turn.statusChanges())
        .map(StatusChange::status)
        .containsExactly("Thinking", "Responding", "Done");
    assertThat(files).changed(CONTROLLER).touchedNothingElse();
    assertThat(files.path(CONTROLLER)).content().contains("@PostMapping");
    assertThat(workbench.getByText("@PostMapping")).isVisible();
  }

  @Test
  void addsAnEndpointWhenAskedInChinese() throws IOException {
    String prompt = "请在 LogisticsController 中新增一个新增物流信息的接口";
    model
        .onPrompt(prompt)
        .thinks("先读取控制器，了解现有的写法。")
        .calls("Read", Map.of("path", CONTROLLER))
        .calls("Write", Map.of("path", CONTROLLER, "content", controllerWithEndpoint()))
        .says("已新增接口 POST /shipments，用于保存物流信息。");

    Turn turn = openChat().ask(prompt);

    assertThat(turn)
        .isCompleted()
        .hasReasoningContaining("先读取控制器")
        .calledExactly("Read", "Write")
        .hasAnswer("已新增接口 POST /shipments，用于保存物流信息。");
    assertThat(model.requests().get(0).prompt()).isEqualTo(prompt);
    assertThat(files).changed(CONTROLLER).touchedNothingElse();
    assertThat(workbench.getByText("@PostMapping")).isVisible();
  }

  private AgentChat openChat() {
    workbench.openFile(CONTROLLER);
    workbench.activityBar().open("Loop Agent");
    return AgentChat.in(workbench.webview("loopagent.chat")).newChat();
  }

  private String controllerWithEndpoint() throws IOException {
    String source = Files.readString(files.path(CONTROLLER));
    return source.substring(0, source.lastIndexOf('}')) + ENDPOINT;
  }
}
