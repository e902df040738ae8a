package dev.cathode.report;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test of the run, over all its attempts.
 *
 * @param elapsedMs the sum over the attempts
 * @param error the start of the newest failure's message, or why it was skipped
 * @param attempts reruns and trials, oldest first
 */
public record TestResult(
    TestName test,
    Status status,
    long elapsedMs,
    @Nullable String error,
    @Nullable TrialTally trials,
    List<Attempt> attempts) {

  static TestResult of(TestName test, List<Attempt> unordered) {
    List<Attempt> attempts =
        unordered.stream()
            .sorted(Comparator.comparing(attempt -> Instant.parse(attempt.startedAt())))
            .toList();
    Status last = attempts.get(attempts.size() - 1).status();
    boolean failedOnce = attempts.stream().anyMatch(attempt -> attempt.status() == Status.FAILED);
    List<TrialTally> rounds = rounds(attempts);
    TrialTally tally = rounds.isEmpty() ? null : rounds.get(rounds.size() - 1);
    if (tally != null && tally.passed() + tally.failed() + tally.infrastructure() > 0) {
      last = tally.suffices() ? Status.PASSED : Status.FAILED;
      failedOnce = rounds.stream().anyMatch(round -> !round.suffices());
    }
    Status status = last == Status.PASSED && failedOnce ? Status.FLAKY : last;
    return new TestResult(
        test,
        status,
        attempts.stream().mapToLong(Attempt::elapsedMs).sum(),
        status == Status.PASSED ? null : telling(status, attempts).error(),
        tally,
        attempts);
  }

  /** A rerun repeats all trials. */
  private static List<TrialTally> rounds(List<Attempt> attempts) {
    List<TrialTally> rounds = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Trial trial = attempt.trial();
      if (trial != null) {
        if (trial.number() == 1 || rounds.isEmpty()) {
          rounds.add(TrialTally.of(trial.runs(), trial.required()));
        }
        if (attempt.status() != Status.SKIPPED) {
          rounds.set(rounds.size() - 1, rounds.get(rounds.size() - 1).plus(attempt.category()));
        }
      }
    }
    return rounds;
  }

  /** The attempt to look at first: the newest that failed, unless the test passed. */
  Attempt telling() {
    return telling(status, attempts);
  }

  private static Attempt telling(Status status, List<Attempt> attempts) {
    Status wanted = status == Status.FLAKY ? Status.FAILED : status;
    return attempts.stream()
        .filter(attempt -> attempt.status() == wanted)
        .reduce((older, newer) -> newer)
        .orElse(attempts.get(attempts.size() - 1));
  }

  boolean hasSeveralAttempts() {
    return attempts.size() > 1;
  }
}
