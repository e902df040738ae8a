package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Turn;
import dev.cathode.junit.View;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recording a conversation with a model once, and running it offline from then on. */
@WithLoopAgent
class AgentRecordingTest {
  private ScriptedModel model;
  private AgentChat chat;

  @BeforeEach
  void startChat(@View("loopagent.chat") Webview view) {
    chat = AgentChat.in(view).newChat();
  }

  @Test
  void recordsAConversation(Workbench workbench, Workspace files, @TempDir Path folder) {
    Path recording = folder.resolve("fields.json");
    workbench.extensionHost().setSetting("loopagent.model.apiKey", "key-of-the-team");
    // A second scripted model stands in for the real one.
    try (ScriptedModel real = ScriptedModel.start()) {
      real.otherwise()
          .thinks("The record will tell me.")
          .calls("Read", Map.of("path", files.path("src/Shipment.java").toString()))
          .says("A tracking number, an origin and a destination.");

      model.record(real.url(), recording);
      chat.ask("Which fields has a shipment?");
    }

    assertThat(recording)
        .content()
        .contains("an origin", "{{tmp1}}")
        .doesNotContain("key-of-the-team");
  }

  @Test
  void replaysInAnotherWorkspace() {
    model.replay(Path.of("recordings/fields.json"));

    Turn turn = chat.ask("Which fields has a shipment?");

    assertThat(turn).isCompleted().hasNoFailedCalls().hasAnswerContaining("tracking number");
    assertThat(turn.toolCall("Read").output()).contains("record Shipment");
  }
}
