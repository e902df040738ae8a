package dev.cathode.report;

import org.jspecify.annotations.Nullable;

/**
 * How the trials of a test came out.
 *
 * @param infrastructure the trials that could not be judged, which are not among the failed
 * @param passRate the share of the judged trials that passed, from 0 to 1
 */
public record TrialTally(
    int runs, int required, int passed, int failed, int infrastructure, double passRate) {

  /** A tally before the first trial. */
  public static TrialTally of(int runs, int required) {
    return new TrialTally(runs, required, 0, 0, 0, 0);
  }

  /** With one more trial, which passed if it has no category of failure. */
  public TrialTally plus(@Nullable Category failure) {
    int good = passed + (failure == null ? 1 : 0);
    int apart = infrastructure + (failure == Category.INFRASTRUCTURE ? 1 : 0);
    int bad = failed + (failure == null || failure == Category.INFRASTRUCTURE ? 0 : 1);
    return new TrialTally(runs, required, good, bad, apart, good / Math.max(1.0, good + bad));
  }

  /** Whether enough trials passed. */
  public boolean suffices() {
    return passed >= required;
  }

  @Override
  public String toString() {
    return "%s of %s trials passed, %s required; pass rate %s%%"
            .formatted(passed, runs, required, Math.round(passRate * 100))
        + (infrastructure == 0
            ? ""
            : ", not counting " + infrastructure + " lost to infrastructure");
  }
}
