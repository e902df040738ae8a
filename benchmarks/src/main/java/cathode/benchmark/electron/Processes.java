package cathode.benchmark.electron;

import static cathode.benchmark.measure.Suite.inNewJvm;

import cathode.benchmark.measure.Jvm;
import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import java.util.List;

/** What is timed in a new JVM each time. */
public final class Processes {
  private static final String ELECTRON = "-Delectron=" + Shop.electron();

  private Processes() {}

  public static void launch() throws Exception {
    List<Double> medians =
        Race.medians(
            List.of("cathode", "playwright", "selenium", "bare"), 7, Processes::firstCheck);
    Steps.table("Launch, in ms")
        .row("New JVM: launch to first passed check", medians, medians.get(1) / medians.get(0));
  }

  private static double firstCheck(String tool, int round) throws Exception {
    long start = System.currentTimeMillis();
    String output = new Jvm(List.of(ELECTRON), FirstCheck.class, List.of(tool)).run();
    String passed =
        output.lines().filter(line -> line.startsWith(FirstCheck.PASSED)).toList().get(0);
    return Double.parseDouble(passed.substring(FirstCheck.PASSED.length())) - start;
  }

  public static void suite() throws Exception {
    Table table =
        new Table(
            "30 JUnit tests, whole process, in ms",
            "Suite",
            "Cathode",
            "Playwright",
            "Times faster",
            "Cathode with no evidence");
    suite(table, "On one app", ShopSuite.OneApp.class, false, 3);
    suite(table, "A fresh app for each test", ShopSuite.FreshApps.class, true, 1);
  }

  private static void suite(Table table, String name, Class<?> ours, boolean fresh, int rounds)
      throws Exception {
    List<Jvm> entrants =
        List.of(
            inNewJvm(ours),
            inNewJvm(ShopSuite.Peer.class, ELECTRON, "-Dpeer=playwright", "-Dfresh=" + fresh),
            inNewJvm(ours, "-Dcathode.evidence=off"));
    List<Double> medians = Race.medians(entrants, rounds, (jvm, round) -> jvm.millis());
    table.row(name, medians.subList(0, 2), medians.get(1) / medians.get(0), medians.get(2));
  }

  public static void longTest() throws Exception {
    Table table = new Table("One long JUnit test in a 128 MB heap, whole process", "Steps", "ms");
    for (int steps : List.of(1_000, 10_000)) {
      table.row(steps, inNewJvm(ShopSuite.LongTest.class, "-Xmx128m", "-Dsteps=" + steps).millis());
    }
  }
}
