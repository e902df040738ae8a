package dev.cathode.junit;

import dev.cathode.config.Setting;
import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.LogLine;
import java.time.Duration;
import java.util.Optional;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;

/** Holds a failed test's app open, so that its author can look around. */
final class KeepOpen {
  private KeepOpen() {}

  static boolean isWanted(AppSlot slot) {
    return slot.settings().find(Setting.KEEP_OPEN).isPresent();
  }

  /** Returns when the app has been closed or {@code cathode.keepOpen} has passed. */
  static void afterFailure(String test, AppSlot slot) {
    Optional<Duration> limit = slot.settings().find(Setting.KEEP_OPEN);
    Optional<Running> app = slot.running().filter(Running::isAlive);
    if (limit.isEmpty() || app.isEmpty()) {
      return;
    }
    System.err.printf(
        "Cathode: %s failed. Its app (process %s) stays open until you close it, for at most %s.%n",
        test, app.get().app().pid(), Phrases.duration(limit.get()));
    try {
      Awaitility.await()
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .pollDelay(Duration.ZERO)
          .atMost(limit.get())
          .until(() -> !app.get().isAlive());
    } catch (ConditionTimeoutException timeIsUp) {
      slot.timeline().log("cathode", LogLine.Level.INFO, "The time to look around is up.");
    }
  }
}
