package dev.cathode.chat;

import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Waits for a turn, and answers its requests for approval by a policy. */
record TurnWait(Driver driver, LiveTurn turn, Duration timeout, ApprovalPolicy policy) {

  /** Ends when the turn is over, is left waiting for approval, or has run out of time. */
  Turn untilEnd() {
    return run(null);
  }

  /** Fails if the turn ends, or the time does, before the condition holds. */
  Turn until(Predicate<Turn> condition) {
    Turn seen = run(condition);
    if (!condition.test(seen)) {
      throw new AssertionFailedError(
          "Expected the turn to meet the condition, but it went like this:\n" + seen);
    }
    return seen;
  }

  private Turn run(@Nullable Predicate<Turn> condition) {
    Deadline deadline = Deadline.after(timeout);
    ProgressLine progress = new ProgressLine();
    while (true) {
      Turn seen =
          driver
              .waiter()
              .until(
                  deadline,
                  () -> attempt(condition, progress),
                  last -> {
                    turn.timeOut(
                        "After " + deadline + " " + last.sentence() + driver.waiter().findings());
                    return turn.snapshot();
                  });
      if (seen.outcome() != Outcome.AWAITING_APPROVAL
          || (condition != null && condition.test(seen))) {
        return seen;
      }
      ApprovalPolicy.Decision decision = policy.decide(seen.approvalRequest().orElseThrow());
      if (decision == ApprovalPolicy.Decision.LEAVE) {
        return seen;
      }
      if (deadline.hasPassed()) {
        turn.timeOut("After " + deadline + " the agent was still asking for approvals.");
        return turn.snapshot();
      }
      turn.answer(decision == ApprovalPolicy.Decision.APPROVE);
    }
  }

  private Turn attempt(@Nullable Predicate<Turn> condition, ProgressLine progress) {
    turn.look(condition != null);
    if (turn.outcome() != Outcome.RUNNING
        || (condition != null && condition.test(turn.snapshot()))) {
      return turn.snapshot();
    }
    progress.printIfDue(turn);
    throw new NotYet("the agent was still busy");
  }
}
