package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Turn;
import dev.cathode.junit.View;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The README's example. */
@Tag("app")
@VsCodeTest(
    extension = "extensions/loop-agent",
    workspace = "workspaces/logistics",
    settings = "loopagent.model.baseUrl=${model.url}")
class ShipmentTest {
  @Test
  void writesNotes(@View("loopagent.chat") Webview view, ScriptedModel model, Workspace files) {
    model
        .onPrompt("notes")
        .calls("Write", Map.of("path", "NOTES.md", "content", "Hi"))
        .says("Done");

    Turn turn = AgentChat.in(view).ask("Start the release notes");

    assertThat(turn).isCompleted().calledToolsInOrder("Write");
    assertThat(files).created("NOTES.md").touchedNothingElse();
  }
}
