package dev.cathode.chat;

import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Shows on stderr that a long turn is alive. */
final class ProgressLine {
  private static final Duration INTERVAL = Duration.ofSeconds(5);

  private Deadline next = Deadline.after(INTERVAL);

  void printIfDue(LiveTurn live) {
    if (!next.hasPassed()) {
      return;
    }
    next = new Deadline(INTERVAL, next.startNanos() + INTERVAL.toNanos());
    Turn turn = live.snapshot();
    List<StatusChange> statuses = turn.statusChanges();
    System.err.printf(
        Locale.ROOT,
        "[cathode] reasoning %d chars, %d tool calls, answer %d chars, %s, %s%n",
        turn.reasoning().length(),
        turn.toolCalls().size(),
        turn.answer().length(),
        statuses.isEmpty()
            ? turn.outcome().words()
            : Phrases.quote(statuses.get(statuses.size() - 1).status()),
        Phrases.duration(turn.duration()));
  }
}
