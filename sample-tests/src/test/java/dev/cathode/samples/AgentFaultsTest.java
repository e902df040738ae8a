package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Outcome;
import dev.cathode.junit.View;
import dev.cathode.model.Gate;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an agent shows when its model, or its own page, lets it down. */
@WithLoopAgent
class AgentFaultsTest {
  private ScriptedModel model;
  private AgentChat chat;

  @BeforeEach
  void startChat(@View("loopagent.chat") Webview view) {
    chat = AgentChat.in(view).newChat();
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 429, 500})
  void showsAnHttpError(int status) {
    model.onPrompt("Hello").failsWith(status);

    assertThat(chat.ask("Hello")).hasErrorContaining("The model answered " + status);
  }

  @Test
  void keepsWhatCameBeforeTheStreamWasCut() {
    Gate shown = model.gate();
    model.onPrompt("Hello").says("Good mor").pausesAt(shown).cutsStream();
    chat.send("Hello").awaitUntil(turn -> !turn.answer().isEmpty());

    shown.open();

    assertThat(chat.awaitTurn()).hasOutcome(Outcome.ERROR).hasAnswer("Good mor");
  }

  @Test
  void joinsCharactersThatArriveInTwoParts() {
    model.onPrompt("Hello").splitsCharacters().says("你好 👋");

    assertThat(chat.ask("Hello")).isCompleted().hasAnswer("你好 👋");
  }

  @Test
  void aRequestWithNoScriptIsReported() {
    model.onPrompt("Hello").says("Hello.");

    assertThat(chat.ask("Goodbye")).hasErrorContaining("has no reply");
    assertThat(model.unmatchedRequests()).hasSize(1);
  }

  @Test
  void aReloadOfTheWebviewKeepsThePartialTurn(Workbench workbench) {
    model.onPrompt("Hello").says("Good mor").pausesAt(model.gate());
    chat.send("Hello").awaitUntil(turn -> !turn.answer().isEmpty());

    workbench.executeCommand("workbench.action.webview.reloadWebviewAction");

    assertThat(chat.awaitTurn()).hasErrorContaining("reloaded").hasAnswer("Good mor");
  }
}
