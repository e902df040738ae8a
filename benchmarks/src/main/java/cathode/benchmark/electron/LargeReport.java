package cathode.benchmark.electron;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import cathode.benchmark.measure.Work;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.page.Page;
import dev.cathode.report.Reports;
import dev.cathode.report.TestName;
import dev.cathode.timeline.Timeline;
import java.util.List;

/** The HTML report of a large run, opened from disk in Chromium. */
public final class LargeReport {
  private static final int TESTS = 2_000;

  private LargeReport() {}

  public static void measure() throws Exception {
    Reports run =
        Reports.open(Settings.fromSystem().with("cathode.reports", "target/large-report"));
    for (int i = 0; i < TESTS; i++) {
      String suite = "Suite" + i / 20;
      String name = "test" + i;
      run.record(TestName.of(suite, name), suite, name, new Timeline())
          .finish(i % 10 == 0 ? new AssertionError("It showed something else. ".repeat(20)) : null);
    }
    Table table = new Table("A report of " + TESTS + " tests, in ms", "Step", "Time");
    table.row("Write the run's HTML, Markdown and JSON", Work.millis(run::finish));
    try (ElectronApp browser = ElectronApp.launch(LaunchOptions.browser())) {
      Page page = browser.window();
      Work open =
          () -> {
            page.navigate(run.html().toUri().toString());
            page.frame("iframe").locator("#message").waitFor();
            page.evaluate(
                "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
          };
      table.row("Open it in a new browser, until the first failure is painted", Work.millis(open));
      table.row(
          "Open it again", Race.medians(List.of(open), 5, (work, round) -> Work.millis(work)));
    }
  }
}
