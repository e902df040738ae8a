package dev.cathode.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.script.DocumentGone;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One turn, from its prompt to its end. It holds all that has been captured, and outlives the app.
 */
final class LiveTurn {
  private final String id = UUID.randomUUID().toString();
  private final ChatUi ui;
  private final String prompt;
  private final Transcript transcript = new Transcript();
  private TurnTraffic traffic;
  private @Nullable TurnFeed feed;
  private Deadline toAppear;
  private Outcome outcome = Outcome.RUNNING;
  private Duration duration = Duration.ZERO;
  private @Nullable String error;
  private @Nullable String approval;
  private String unclaimed = "";
  private boolean stopped;

  LiveTurn(ChatUi ui, String prompt) {
    this.ui = ui;
    this.prompt = prompt;
    traffic = new TurnTraffic(Instant.now(), prompt);
    toAppear = Deadline.after(ui.driver().actionTimeout());
  }

  void send() {
    failingOnThrow(
        () -> {
          ui.send(prompt, id, this::follow);
          toAppear = Deadline.after(ui.driver().actionTimeout());
        });
  }

  private void follow(World world) {
    traffic = new TurnTraffic(Instant.now(), prompt);
    feed = new TurnFeed(world, id, ui.driver().connection()::explainSilence, this::take);
    feed.start();
  }

  /** Fetches what has changed. It is one attempt of a wait, and may throw {@link NotYet}. */
  void look(boolean wakeOnAnyChange) {
    TurnFeed source = feed;
    if (source == null || isOver()) {
      return;
    }
    failingOnThrow(
        () -> {
          ui.driver().throwHandlerFailure();
          try {
            conclude(source.look(wakeOnAnyChange, ui.driver().waiter().callDeadline()));
          } catch (DocumentGone gone) {
            fail(
                "The page of "
                    + ui
                    + " was reloaded, replaced or closed during the turn."
                    + ui.driver().waiter().findings());
          }
        });
  }

  private synchronized void take(JsonNode changes) {
    if (!isOver()) {
      traffic.collect(ui.driver().timeline());
      transcript.apply(changes);
      duration = Transcript.millis(changes.path("now"));
    }
  }

  private synchronized void conclude(JsonNode seen) {
    approval = seen.hasNonNull("approval") ? seen.get("approval").asText() : null;
    error = seen.path("error").asText().isEmpty() ? null : seen.get("error").asText();
    unclaimed = seen.path("mayBeCalls").asText();
    outcome = judge(seen);
    if (isOver()) {
      if (seen.path("sawBusy").asBoolean()) {
        duration = Transcript.millis(seen.path("idleAfter"));
      }
      endCapture();
    }
  }

  private Outcome judge(JsonNode seen) {
    boolean busy = seen.path("busy").asBoolean();
    if (stopped) {
      return busy ? Outcome.RUNNING : Outcome.CANCELLED;
    }
    if (approval != null) {
      return Outcome.AWAITING_APPROVAL;
    }
    if (busy) {
      return Outcome.RUNNING;
    }
    if (error != null) {
      return Outcome.ERROR;
    }
    if (!seen.path("sawTurn").asBoolean() || !seen.path("sawBusy").asBoolean()) {
      if (toAppear.hasPassed()) {
        ChatPart part = seen.path("sawTurn").asBoolean() ? ChatPart.BUSY : ChatPart.TURN;
        throw ui.misfit(
            part, "matched nothing new in the " + toAppear + " after the prompt was sent");
      }
      return Outcome.RUNNING;
    }
    if (seen.path("cancelled").asBoolean()
        || (seen.path("turnRemoved").asBoolean() && transcript.isEmpty())) {
      return Outcome.CANCELLED;
    }
    String unexplained = seen.path("unexplained").asText();
    if (!unexplained.isEmpty()) {
      throw ui.misfit(
          ChatPart.ANSWER,
          "matched nothing, though the turn says %s (if that is no answer, name it as \"decoration\")"
              .formatted(Phrases.quote(unexplained)));
    }
    if (traffic.hasReasoningIn(seen.path("mayBeReasoning").asText())) {
      throw ui.misfit(
          ChatPart.REASONING, "matched nothing, though the turn shows the model's reasoning");
    }
    return Outcome.COMPLETED;
  }

  /** Whatever ends the capture goes into the turn as well, for the report. */
  private void failingOnThrow(Runnable work) {
    try {
      work.run();
    } catch (CathodeException | AssertionError e) {
      fail(e.getMessage());
      throw e;
    }
  }

  private synchronized void fail(@Nullable String why) {
    traffic.collect(ui.driver().timeline());
    outcome = Outcome.ERROR;
    error = why;
    endCapture();
  }

  void stop() {
    ui.click(ChatPart.STOP);
    stopped = true;
  }

  void answer(boolean approves) {
    ui.driver()
        .step(
            (approves ? "Approve " : "Reject ") + Phrases.quote(String.valueOf(approval)),
            () -> {
              ui.await("to be there", "answering", id);
              ui.click(approves ? ChatPart.APPROVE : ChatPart.REJECT);
            });
  }

  synchronized void timeOut(String why) {
    outcome = Outcome.TIMED_OUT;
    error = why;
  }

  void endCapture() {
    if (feed != null) {
      feed.end();
    }
  }

  synchronized Outcome outcome() {
    return outcome;
  }

  synchronized boolean isOver() {
    return outcome == Outcome.COMPLETED || outcome == Outcome.ERROR || outcome == Outcome.CANCELLED;
  }

  /** With neither traffic nor a match, a selector that is wrong looks like a turn without calls. */
  private Optional<String> doubtAboutCalls() {
    if (!traffic.isEmpty() || !transcript.calls().isEmpty()) {
      return Optional.empty();
    }
    Optional<String> selector = ui.profile().selector(ChatPart.TOOL_CALL);
    if (selector.isEmpty()) {
      return Optional.of("the " + ui.profile() + " has no selector for \"toolCall\"");
    }
    return unclaimed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "\"toolCall\" (%s) matched nothing, and no selector accounts for %s in the turn (if that is no call, name it as \"reasoning\" or \"decoration\")"
                .formatted(selector.get(), Phrases.quote(unclaimed)));
  }

  private Optional<String> doubtAboutFailures() {
    return traffic.marksFailures() || ui.profile().selector(ChatPart.TOOL_FAILED).isPresent()
        ? Optional.empty()
        : Optional.of("the " + ui.profile() + " has no selector for \"toolFailed\"");
  }

  synchronized Turn snapshot() {
    boolean settled = outcome == Outcome.COMPLETED || outcome == Outcome.CANCELLED;
    return new Turn(
        prompt,
        outcome,
        transcript.text(ChatPart.REASONING),
        traffic.fillIn(transcript.calls(), settled),
        transcript.text(ChatPart.ANSWER),
        Optional.ofNullable(error),
        Optional.ofNullable(approval),
        doubtAboutCalls(),
        doubtAboutFailures(),
        transcript.statuses(),
        transcript.firstOutput(),
        duration);
  }
}
