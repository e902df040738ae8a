package dev.cathode.page;

import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.support.Callers;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.visual.Baseline;
import dev.cathode.internal.visual.Comparison;
import dev.cathode.internal.visual.Picture;
import dev.cathode.internal.visual.Tolerance;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.timeline.LogLine;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One use of {@code matchesScreenshot}, which looks again until the picture fits its baseline. */
final class ScreenshotCheck {
  private static final Logger LOG = LoggerFactory.getLogger(ScreenshotCheck.class);

  /** A picture that has stayed the same for this long is fit to become a baseline. */
  private static final Duration REST = Duration.ofSeconds(1);

  private static final String UPDATE = "-D" + Setting.UPDATE_BASELINES + "=true";

  private final Driver driver;
  private final String name;
  private final Sitting sitting;
  private final Tolerance tolerance;
  private final Baseline baseline;
  private final boolean updating;
  private @Nullable Picture expected;
  private @Nullable Picture actual;
  private @Nullable Picture resting;
  private Deadline rested = Deadline.after(REST);

  ScreenshotCheck(
      Place place,
      Function<Scope, Screenshots.Shot> camera,
      String name,
      ScreenshotOptions options) {
    this.name = name;
    driver = place.driver();
    sitting = new Sitting(place, camera, options.masks());
    tolerance = options.tolerance();
    StackTraceElement caller = Callers.nearest();
    baseline =
        Baseline.of(
            driver.settings().get(Setting.BASELINES),
            caller == null ? "shared" : caller.getClassName(),
            name,
            Platform.current());
    updating = driver.settings().get(Setting.UPDATE_BASELINES);
  }

  String goal() {
    return "to match the screenshot " + Phrases.quote(name);
  }

  void run(Expectation expectation, Duration timeout) {
    expected = baseline.read().orElse(null);
    Duration rest = Collections.min(List.of(REST, timeout.dividedBy(2)));
    try {
      if (!driver.until(expectation, timeout, () -> look(rest))) {
        approveOrFail(expectation, Objects.requireNonNull(actual));
      }
    } catch (AssertionFailedError failure) {
      attachPictures();
      throw failure;
    }
  }

  /** Gives true for a match, and false for a picture at rest that needs approval. */
  private boolean look(Duration rest) {
    Picture now = sitting.take();
    actual = now;
    if (expected != null) {
      Comparison comparison = new Comparison(expected, now, tolerance);
      if (comparison.matches()) {
        return true;
      }
      if (!updating) {
        throw new NotYet(comparison.mismatch(), comparison.mismatch(), this::howToUpdate);
      }
    }
    if (resting == null || !new Comparison(resting, now, tolerance).matches()) {
      resting = now;
      rested = Deadline.after(rest);
    } else if (rested.hasPassed()) {
      return false;
    }
    throw new NotYet(
        "it had not come to rest, as it must for a new baseline", "changing", this::howToRest);
  }

  private String howToUpdate() {
    return "Baseline: "
        + baseline.file()
        + "\nIf the change is meant, run again with "
        + UPDATE
        + ".";
  }

  private String howToRest() {
    return "Mask what keeps changing, then run with "
        + UPDATE
        + " to write "
        + baseline.file()
        + ".";
  }

  private void approveOrFail(Expectation expectation, Picture picture) {
    if (!updating) {
      throw new AssertionFailedError(
          "Expected %s, but there is no baseline at %s.\nRun once with %s to create it, then look at it and commit it."
              .formatted(expectation, baseline.file(), UPDATE));
    }
    baseline.write(picture);
    String note = (expected == null ? "Created" : "Updated") + " the baseline " + baseline.file();
    LOG.warn(note);
    driver.timeline().log("cathode", LogLine.Level.WARNING, note);
    attachPictures();
  }

  private void attachPictures() {
    if (actual == null) {
      return;
    }
    if (expected != null) {
      attach("expected", expected);
    }
    attach("actual", actual);
    if (expected != null) {
      attach("difference", new Comparison(expected, actual, tolerance).difference());
    }
  }

  private void attach(String role, Picture picture) {
    driver.timeline().attach(name + ": " + role, "image/png", picture.png());
  }
}
