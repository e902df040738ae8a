package dev.cathode.chat;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Frame;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * An agent's chat in a window, a webview or the workbench. Use it from one thread at a time.
 *
 * <p>A turn ends when a new one has appeared and the chat, having been busy, no longer is. An error
 * in the chat and a timeout are {@linkplain Outcome outcomes} to assert on. A profile that does not
 * fit, and an app that has gone, throw a {@link CathodeException}. In each case the report has the
 * turn as far as it came.
 */
public final class AgentChat {
  private final ChatUi ui;
  private final Driver driver;
  private final List<LiveTurn> turns;
  private final Duration timeout;
  private final ApprovalPolicy policy;

  private AgentChat(ChatUi ui, List<LiveTurn> turns, Duration timeout, ApprovalPolicy policy) {
    this.ui = ui;
    this.driver = ui.driver();
    this.turns = turns;
    this.timeout = timeout;
    this.policy = policy;
  }

  /** The chat in a frame that has LoopAgent's markup. */
  public static AgentChat in(Frame frame) {
    return in(frame, ChatProfile.loopAgent());
  }

  /** The chat that the profile describes. Nothing is looked at yet. */
  public static AgentChat in(Frame frame, ChatProfile profile) {
    ChatUi ui = new ChatUi(frame, profile);
    Duration timeout = ui.driver().settings().get(Setting.TURN_TIMEOUT);
    return new AgentChat(ui, new ArrayList<>(), timeout, ApprovalPolicy.leaveAll());
  }

  /** The same conversation, with this much time for each wait on a turn. */
  public AgentChat withTimeout(Duration timeout) {
    return new AgentChat(ui, turns, timeout, policy);
  }

  /** The same conversation, with this policy for the agent's requests for approval. */
  public AgentChat withApprovals(ApprovalPolicy policy) {
    return new AgentChat(ui, turns, timeout, policy);
  }

  /** Starts a new conversation, and waits until the old one has gone. */
  public AgentChat newChat() {
    driver.step(
        "Start a new chat",
        () -> {
          turns.forEach(LiveTurn::endCapture);
          turns.clear();
          ui.newChat();
        });
    return this;
  }

  /** Sends the prompt and waits for the turn, as {@link #awaitTurn} does. */
  public Turn ask(String prompt) {
    LiveTurn turn = begin(prompt);
    return driver.step(
        "Ask " + Phrases.quote(prompt),
        () -> {
          turn.send();
          return waitFor(turn).untilEnd();
        });
  }

  /** Sends the prompt and does not wait. The capture goes on meanwhile. */
  public AgentChat send(String prompt) {
    LiveTurn turn = begin(prompt);
    driver.step("Send " + Phrases.quote(prompt), turn::send);
    return this;
  }

  /** The last turn as it is now. */
  public Turn current() {
    LiveTurn turn = last();
    return driver.until(
        new Expectation(ui.toString(), "to be there"),
        () -> {
          turn.look(false);
          return turn.snapshot();
        });
  }

  /** Waits until the last turn is over, is left waiting for approval, or times out. */
  public Turn awaitTurn() {
    return driver.step("Wait for the turn", () -> waitFor(last()).untilEnd());
  }

  /**
   * Waits until the last turn meets a condition, and gives it as it was then.
   *
   * @throws AssertionError if the turn ends or times out first
   */
  public Turn awaitUntil(Predicate<Turn> condition) {
    return driver.step("Wait for a condition on the turn", () -> waitFor(last()).until(condition));
  }

  /** Stops the last turn and waits until the chat is idle. One that is over is left as it is. */
  public Turn stop() {
    return driver.step(
        "Stop the turn",
        () -> {
          current();
          if (!last().isOver()) {
            last().stop();
          }
          return waitFor(last()).untilEnd();
        });
  }

  /** Waits for a request for approval, approves it, and goes on as {@link #awaitTurn}. */
  public Turn approve() {
    return answer(true);
  }

  /** Waits for a request for approval, rejects it, and goes on as {@link #awaitTurn}. */
  public Turn reject() {
    return answer(false);
  }

  /** The turns since the last {@link #newChat}, as far as they have been looked at. */
  public List<Turn> turns() {
    return turns.stream().map(LiveTurn::snapshot).toList();
  }

  private Turn answer(boolean approves) {
    withApprovals(ApprovalPolicy.leaveAll()).awaitTurn().assertThat().isAwaitingApproval();
    last().answer(approves);
    return awaitTurn();
  }

  private LiveTurn begin(String prompt) {
    if (prompt.isBlank()) {
      throw new CathodeException("The prompt is blank, and a chat would not send it");
    }
    if (!turns.isEmpty()) {
      Turn earlier = current();
      if (!last().isOver()) {
        throw new CathodeException(
            "The last turn is not over. Call awaitTurn(), stop(), approve() or reject() first.\n"
                + earlier);
      }
    }
    LiveTurn turn = new LiveTurn(ui, prompt);
    turns.add(turn);
    driver.timeline().add(new TurnEntry(Instant.now(), turn::snapshot));
    return turn;
  }

  private TurnWait waitFor(LiveTurn turn) {
    return new TurnWait(driver, turn, timeout, policy);
  }

  private LiveTurn last() {
    if (turns.isEmpty()) {
      throw new CathodeException("No prompt has been sent in this chat. Call send or ask first.");
    }
    return turns.get(turns.size() - 1);
  }

  @Override
  public String toString() {
    return ui.toString();
  }
}
