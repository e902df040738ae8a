package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.ApprovalPolicy;
import dev.cathode.chat.Outcome;
import dev.cathode.chat.ToolCall;
import dev.cathode.chat.Turn;
import dev.cathode.junit.View;
import dev.cathode.model.Gate;
import dev.cathode.model.Message;
import dev.cathode.model.Script;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workspace;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Following an agent through its turns: waiting, watching, stopping and approving. */
@WithLoopAgent
class AgentTurnsTest {
  private ScriptedModel model;
  private AgentChat chat;

  @BeforeEach
  void startChat(@View("loopagent.chat") Webview view) {
    chat = AgentChat.in(view).newChat();
  }

  @Test
  void assertsOnWhatTheAgentDid(Workspace files) {
    model
        .onPrompt("Move the README")
        .thinks("First I need its text.")
        .calls("List", Map.of("path", "."))
        .alsoCalls("Read", Map.of("path", "README.md"))
        .calls("Write", Map.of("path", "docs/index.md", "content", "# Logistics\n"))
        .calls("Delete", Map.of("path", "README.md"))
        .says("It is now docs/index.md.");

    Turn turn = chat.ask("Move the README into docs");

    assertThat(turn)
        .isCompleted()
        .hasReasoningContaining("need its text")
        .hasAnswerMatching(Pattern.compile("docs/\\w+\\.md"))
        .calledExactly("List", "Read", "Write", "Delete")
        .calledToolsInOrder("Read", "Delete")
        .calledToolsInAnyOrder("Write", "List")
        .calledOnly("List", "Read", "Write", "Delete")
        .neverCalled("Run")
        .calledTool("Write", Map.of("path", Pattern.compile("^docs/")))
        .hasNoFailedCalls()
        .madeAtMostCalls(5)
        .respondedWithin(Duration.ofMinutes(1))
        .tookAtMost(Duration.ofMinutes(2));
    assertThat(files).created("docs/index.md").deleted("README.md").touchedNothingElse();
  }

  @Test
  void holdsAConversation() {
    model.onPrompt("My name").says("Hello, Ada.");
    model.onPrompt("Who am I").says("You are Ada.");

    chat.ask("My name is Ada");
    chat.ask("Who am I?");

    assertThat(chat.turns()).map(Turn::answer).containsExactly("Hello, Ada.", "You are Ada.");
    assertThat(model.requests().get(1).messages())
        .map(Message::text)
        .endsWith("My name is Ada", "Hello, Ada.", "Who am I?");
  }

  @Test
  void looksAtATurnWhileItStreams(@View("loopagent.chat") Webview view) {
    Gate gate = model.gate();
    model.onPrompt("Count").says("One, two").pausesAt(gate).says(", three.");

    chat.send("Count to three");
    Turn soFar = chat.awaitUntil(turn -> turn.answer().contains("two"));

    assertThat(soFar).hasOutcome(Outcome.RUNNING);
    assertThat(view.getByRole("button", "Stop")).isVisible();
    gate.open();
    assertThat(chat.awaitTurn()).isCompleted().hasAnswer("One, two, three.");
  }

  @Test
  void stopsATurnThatHangs() {
    model.onPrompt("Count").says("One, two").pausesAt(model.gate());
    chat.send("Count for ever").awaitUntil(turn -> turn.answer().contains("two"));

    Turn late = chat.withTimeout(Duration.ofMillis(100)).awaitTurn();

    assertThat(late).hasOutcome(Outcome.TIMED_OUT).hasAnswer("One, two");
    assertThat(chat.stop()).isCancelled().hasAnswer("One, two");
  }

  @Test
  void runsNoCommandUntilItIsApproved(Workspace files) {
    model.onPrompt("Stamp").calls("Run", Map.of("command", "echo ok > stamp.txt")).says("Done.");

    Turn waiting = chat.ask("Stamp the build");

    assertThat(waiting).isAwaitingApproval();
    assertThat(files).isUntouched();
    assertThat(chat.approve()).isCompleted().hasNoFailedCalls();
    assertThat(files).created("stamp.txt").touchedNothingElse();
  }

  @Test
  void approvesByAPolicy(Workspace files) {
    model
        .onPrompt("Stamp")
        .calls("Run", Map.of("command", "rm README.md"))
        .calls("Run", Map.of("command", "echo ok > stamp.txt"))
        .says("I was not allowed to clean up first.");
    ApprovalPolicy onlyEcho = ApprovalPolicy.approveIf(request -> request.contains("echo ok"));

    Turn turn = chat.withApprovals(onlyEcho).ask("Stamp the build");

    assertThat(turn.toolCalls())
        .map(ToolCall::status)
        .containsExactly(ToolCall.Status.FAILED, ToolCall.Status.SUCCEEDED);
    assertThat(files).created("stamp.txt").touchedNothingElse();
  }

  @Test
  void capturesAVeryLongTurnWhole() {
    String answer = "All shipments are on their way now, as planned.  \n".repeat(20_000) + "End.";
    Script script = model.onPrompt("Check everything");
    IntStream.range(0, 500).forEach(i -> script.alsoCalls("List", Map.of("path", "src", "n", i)));
    script.says(answer);

    Turn turn = chat.ask("Check everything");

    assertThat(turn).isCompleted().hasNoFailedCalls().hasAnswer(answer);
    assertThat(turn.toolCalls())
        .allMatch(call -> call.output().contains("Shipment.java"))
        .map(call -> call.arguments().get("n"))
        .isEqualTo(IntStream.range(0, 500).boxed().toList());
  }
}
