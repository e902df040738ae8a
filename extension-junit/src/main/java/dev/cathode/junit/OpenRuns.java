package dev.cathode.junit;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Threads;
import dev.cathode.report.Reports;
import dev.cathode.report.RunReport;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The runs of this JVM that have tests which their run report does not show yet. */
final class OpenRuns {
  private static final Map<Settings, Reports> UNFINISHED = new HashMap<>();

  static {
    Runtime.getRuntime().addShutdownHook(Threads.named("reports").newThread(OpenRuns::finishAll));
  }

  private OpenRuns() {}

  /** The reports that these settings ask for, unless they are off or cannot be written. */
  static synchronized Optional<Reports> of(Settings settings) {
    if (settings.get(Setting.EVIDENCE).equals("off")) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        UNFINISHED.computeIfAbsent(
            settings, key -> Harmless.get(() -> Reports.open(key)).orElse(null)));
  }

  static synchronized void finishAll() {
    UNFINISHED.forEach((settings, reports) -> Harmless.run(() -> finish(settings, reports)));
    UNFINISHED.clear();
  }

  private static void finish(Settings settings, Reports reports) {
    RunReport report = reports.finish();
    System.out.println("Cathode: " + report.headline() + ". " + reports.html().toUri());
    if (settings.get(Setting.GITHUB)) {
      reports.tellGitHub(report, System.getenv(), System.out);
    }
  }
}
