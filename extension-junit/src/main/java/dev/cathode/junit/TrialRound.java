package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.report.Category;
import dev.cathode.report.Trial;
import dev.cathode.report.TrialTally;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** The trials of one method, which run one after another. */
final class TrialRound {
  private final Map<Integer, String> failures = new TreeMap<>();
  private TrialTally tally;
  private int begun;
  private int skipped;

  private TrialRound(Trials trials) {
    tally = TrialTally.of(trials.runs(), trials.mustPass());
  }

  static TrialRound begin(ExtensionContext method, Trials trials) {
    if (trials.mustPass() < 1 || trials.mustPass() > trials.runs()) {
      throw new CathodeException(
          "@Trials has runs = %s and mustPass = %s, but mustPass must be from 1 to runs."
              .formatted(trials.runs(), trials.mustPass()));
    }
    TrialRound round = new TrialRound(trials);
    method.getStore(Stored.NAMESPACE).put(TrialRound.class, round);
    return round;
  }

  static Optional<TrialRound> of(ExtensionContext test) {
    return Optional.ofNullable(
        test.getStore(Stored.NAMESPACE).get(TrialRound.class, TrialRound.class));
  }

  Trial next() {
    return new Trial(++begun, tally.runs(), tally.required());
  }

  /** What the current trial throws in place of its failure. */
  TestAbortedException excuse(Throwable failure) {
    String line =
        "Trial "
            + begun
            + " failed: "
            + Objects.toString(failure.getMessage(), failure.toString()).strip();
    failures.putIfAbsent(begun, line);
    return new TestAbortedException(line, failure);
  }

  void count(Optional<Throwable> failure, boolean endedEarly) {
    if (failure.isEmpty() && endedEarly) {
      skipped++;
    } else {
      tally = tally.plus(failure.map(Category::of).orElse(null));
    }
  }

  /** Throws unless enough trials passed, or all gave up on an assumption. */
  void judge() {
    if (begun == 0) {
      throw new CathodeException(
          "No trial got an app. @Trials needs @ElectronTest, @VsCodeTest or a CathodeExtension.");
    }
    if (tally.suffices() || skipped == begun) {
      return;
    }
    String message = "Only " + tally + ".\n" + String.join("\n", failures.values());
    if (tally.passed() + tally.infrastructure() >= tally.required()) {
      throw new LaunchException(message);
    }
    throw new AssertionError(message);
  }
}
