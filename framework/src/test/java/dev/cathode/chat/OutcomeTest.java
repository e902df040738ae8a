package dev.cathode.chat;

import static dev.cathode.chat.FixtureChat.PROFILE;
import static dev.cathode.chat.FixtureChat.playing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.AppGoneException;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.model.Gate;
import dev.cathode.model.ScriptedModel;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
class OutcomeTest {
  private static final String STALLS =
      "const answer = add(turn, 'answer', 'So far'); await hold(); answer.append(', and the rest')";

  private static final String ASKS_TWICE =
      """
      const said = [];
      for (const command of ['ls', 'rm']) {
        const card = add(document.body, 'card', command);
        card.insertAdjacentHTML('beforeend', '<button class=yes>Yes</button><button class=no>No</button>');
        said.push(await new Promise(done => card.onclick = event => done(event.target.className)));
        await tick(); card.remove();
      }
      add(turn, 'answer', said.join());""";

  @Test
  void aStallIsNotTheEndAndATimeoutKeepsThePartialTurn() {
    Page page = FixtureChat.page(STALLS);
    AgentChat chat = AgentChat.in(page, PROFILE).send("go");
    assertThat(chat.awaitUntil(turn -> !turn.answer().isEmpty())).hasOutcome(Outcome.RUNNING);

    Turn partial = chat.withTimeout(Stage.BRIEFLY).awaitTurn();

    assertThat(partial).hasOutcome(Outcome.TIMED_OUT).hasAnswer("So far");
    assertThat(FixtureChat.reported(Stage.app().timeline())).containsExactly(partial);
    assertThatThrownBy(() -> chat.ask("next")).hasMessageContaining("The last turn is not over");
    page.evaluate("go()");
    assertThat(chat.awaitTurn()).isCompleted().hasAnswer("So far, and the rest");
  }

  @Test
  void aLongTurnPrintsItsProgress() {
    AgentChat chat = playing(STALLS).send("go");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream stderr = System.err;
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      chat.awaitUntil(turn -> printed.toString(StandardCharsets.UTF_8).contains("[cathode]"));
    } finally {
      System.setErr(stderr);
    }

    assertThat(printed.toString(StandardCharsets.UTF_8))
        .contains("reasoning 0 chars, 0 tool calls, answer 6 chars, running, ");
  }

  @Test
  void stoppingCancels() {
    AgentChat chat = playing("add(turn, 'answer', 'So far'); await hold()").send("go");
    chat.awaitUntil(turn -> !turn.answer().isEmpty());

    assertThat(chat.stop()).isCancelled().hasAnswer("So far");
  }

  @Test
  void anErrorBelongsOnlyToItsOwnTurn() {
    AgentChat chat =
        playing(
            "prompt === 'bad' ? add(document.body, 'error', 'Quota') : add(turn, 'answer', 'ok')");

    assertThat(chat.ask("bad")).hasErrorContaining("Quota");
    assertThat(chat.ask("good")).isCompleted();
    assertThat(chat.ask("bad")).hasErrorContaining("Quota");
  }

  @Test
  void anEmptyAnswerIsAllowed() {
    assertThat(playing("add(turn, 'status', 'Done')").ask("go")).isCompleted().hasAnswer("");
  }

  @Test
  void aConditionThatNeverHoldsFails() {
    AgentChat chat = playing("add(turn, 'answer', 'no')").send("go");

    assertThatThrownBy(() -> chat.awaitUntil(turn -> turn.answer().equals("yes")))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("answer: \"no\"");
    assertThatThrownBy(chat::approve).hasMessageContaining("awaiting approval");
  }

  @Test
  void nothingIsApprovedUnlessTheTestSaysSo() {
    AgentChat chat = playing(ASKS_TWICE);

    assertThat(chat.ask("go").approvalRequest()).contains("ls");
    assertThat(chat.approve().approvalRequest()).contains("rm");
    assertThat(chat.reject()).isCompleted().hasAnswer("yes,no");
    assertThat(chat.withApprovals(ApprovalPolicy.approveIf("rm"::equals)).ask("again"))
        .hasAnswer("no,yes");
  }

  @Test
  void aReloadEndsTheTurnInAnError() {
    Page page = FixtureChat.page(STALLS);
    AgentChat chat = AgentChat.in(page, PROFILE).send("go");
    chat.awaitUntil(turn -> !turn.answer().isEmpty());

    page.reload();

    assertThat(chat.awaitTurn()).hasErrorContaining("reloaded").hasAnswer("So far");
  }

  @Test
  void aFreezeTimesOutWithThePartialTurnAndLosesNothing() {
    try (ScriptedModel model = ScriptedModel.start()) {
      Gate thaw = model.gate();
      model.otherwise().pausesAt(thaw);
      Page page =
          FixtureChat.page(
              """
              const answer = add(turn, 'answer', 'So far'); await hold();
              answer.append(', and the rest');
              const blocking = new XMLHttpRequest();
              blocking.open('POST', '%s/chat/completions', false);
              blocking.send('{"messages": []}');"""
                  .formatted(model.url()));
      AgentChat chat = AgentChat.in(page, PROFILE).send("go");
      chat.awaitUntil(turn -> !turn.answer().isEmpty());
      page.evaluate("setTimeout(go)");
      thaw.awaitReached();

      Turn partial = chat.withTimeout(Stage.BRIEFLY).awaitTurn();
      thaw.open();

      assertThat(partial).hasOutcome(Outcome.TIMED_OUT).hasAnswer("So far");
      assertThat(partial.error().orElseThrow()).contains("frozen");
      assertThat(chat.awaitTurn()).isCompleted().hasAnswer("So far, and the rest");
    }
  }

  @Test
  void aCrashKeepsThePartialTurnThoughTheTestNeverLookedAtIt() {
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.app(Stage.APP))) {
      app.window().navigate(Stage.SITE.page(FixtureChat.html(FixtureChat.TEXTAREA, STALLS)));
      AgentChat chat = AgentChat.in(app.window(), PROFILE).send("go");
      await().until(() -> !FixtureChat.reported(app.timeline()).get(0).answer().isEmpty());

      ProcessHandle.of(app.pid()).orElseThrow().destroyForcibly();

      assertThatThrownBy(chat::awaitTurn).isInstanceOf(AppGoneException.class);
      assertThat(FixtureChat.reported(app.timeline()).get(0))
          .hasOutcome(Outcome.ERROR)
          .hasAnswer("So far");
    }
  }
}
