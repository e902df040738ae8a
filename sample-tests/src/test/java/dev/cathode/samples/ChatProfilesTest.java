package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.ChatPart;
import dev.cathode.chat.ChatProfile;
import dev.cathode.chat.Turn;
import dev.cathode.junit.View;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Telling Cathode where things are in a chat of your own. */
@WithLoopAgent
class ChatProfilesTest {
  @View("loopagent.chat")
  private Webview view;

  @BeforeEach
  void script(ScriptedModel model) {
    model.onPrompt("title").calls("Read", Map.of("path", "README.md")).says("It is Logistics.");
    AgentChat.in(view).newChat();
  }

  @Test
  void fourSelectorsAreEnough() {
    ChatProfile profile =
        ChatProfile.named("My agent")
            .with(ChatPart.COMPOSER, "#message-input")
            .with(ChatPart.TURN, ".message-assistant")
            .with(ChatPart.BUSY, ".status-pill:has-text('Running')")
            .with(ChatPart.ANSWER, ".assistant-answer");

    Turn turn = AgentChat.in(view, profile).ask("What is the title?");

    assertThat(turn).isCompleted().hasAnswer("It is Logistics.");
    // The profile names no tool calls, so these come from the model's traffic.
    assertThat(turn).calledTool("Read", Map.of("path", "README.md"));
    assertThat(turn.toolCall("Read").output()).startsWith("# Logistics");
  }

  @Test
  void readsAProfileFromAFile() {
    ChatProfile profile = ChatProfile.read(Path.of("profiles/my-agent.json"));

    Turn turn = AgentChat.in(view, profile).ask("What is the title?");

    assertThat(turn).isCompleted().calledExactly("Read").hasAnswer("It is Logistics.");
  }

  @Test
  void aSelectorThatDoesNotFitIsNamedWithTheMarkup() {
    ChatProfile outdated = ChatProfile.loopAgent().with(ChatPart.ANSWER, ".reply-text");

    assertThatThrownBy(() -> AgentChat.in(view, outdated).ask("What is the title?"))
        .hasMessageContainingAll("\"answer\" (.reply-text) matched nothing", "assistant-answer");
  }
}
