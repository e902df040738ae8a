package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Turn;
import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.CopilotChat;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real Copilot Chat runs its own tools, as the scripted model tells it to. */
@Tag("app")
@Tag("copilot")
@VsCodeTest(workspace = "workspaces/logistics", copilot = true, isolation = Isolation.CLASS)
class CopilotChatTest {
  private Workbench workbench;
  private Workspace files;
  private ScriptedModel model;

  @Test
  void readsAFileAndWritesAnother() {
    String shipment = files.path("src/Shipment.java").toString();
    String notes = files.path("NOTES.md").toString();
    model
        .onPrompt("Describe a shipment")
        .thinks("The record will tell me its fields.")
        .calls("read_file", Map.of("filePath", shipment, "startLine", 1, "endLine", 20))
        .calls("create_file", Map.of("filePath", notes, "content", "A shipment is a record.\n"))
        .says("I wrote it **down**.");

    Turn turn = CopilotChat.open(workbench, model).ask("Describe a shipment in NOTES.md");

    assertThat(turn)
        .isCompleted()
        .hasReasoningContaining("its fields")
        .calledExactly("read_file", "create_file")
        .calledTool("read_file", Map.of("filePath", shipment))
        .hasNoFailedCalls()
        .hasAnswer("I wrote it down.");
    assertThat(turn.toolCall("read_file").label()).contains("Shipment.java");
    assertThat(turn.toolCall("read_file").output()).contains("record Shipment");
    assertThat(files).created("NOTES.md").touchedNothingElse();
    assertThat(model.unmatchedRequests()).isEmpty();
  }

  @Test
  void asksBeforeItRunsACommand() {
    Map<String, ?> command =
        Map.of(
            "command", "rm README.md", "explanation", "Tidies up", "goal", "Tidy", "mode", "sync");
    model.onPrompt("Tidy up").calls("run_in_terminal", command).says("That is all.");
    AgentChat chat = CopilotChat.open(workbench, model);

    Turn waiting = chat.ask("Tidy up");

    assertThat(waiting).isAwaitingApproval();
    assertThat(waiting.approvalRequest().orElseThrow()).contains("rm README.md");
    assertThat(chat.reject()).isCompleted().hasAnswer("That is all.");
    assertThat(files).isUntouched();

    assertThat(chat.ask("Tidy up after all")).isAwaitingApproval();
    assertThat(chat.approve()).isCompleted().calledExactly("run_in_terminal");
    assertThat(files).deleted("README.md").touchedNothingElse();
  }

  @Test
  void canBeStoppedAndShowsErrors() {
    model.onPrompt("short one").failsWith(500);
    model.onPrompt("long story").says("Once upon a time\n\n").pausesAt(model.gate());
    AgentChat chat = CopilotChat.open(workbench, model).send("Tell a long story");
    chat.awaitUntil(turn -> turn.answer().contains("Once"));

    assertThat(chat.stop()).isCancelled().hasAnswerContaining("Once");
    assertThat(chat.ask("Then a short one")).hasErrorContaining("500");
    assertThat(chat.newChat().ask("Now a short one")).hasErrorContaining("500");
  }
}
