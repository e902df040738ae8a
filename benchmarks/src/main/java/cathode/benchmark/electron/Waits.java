package cathode.benchmark.electron;

import static cathode.benchmark.measure.Work.millis;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import dev.cathode.app.ElectronApp;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What waiting costs the machine and the page, and whether small messages are held back. */
public final class Waits {
  private static final int IDLE_MILLIS = 4000;
  private static final int BUSY_MILLIS = 2000;

  /** Where Nagle's algorithm meets a delayed acknowledgement, a call takes about 40 ms. */
  private static final int HELD_BACK_MILLIS = 35;

  private Waits() {}

  public static void measure() throws Exception {
    Table table = new Table("Waits and small messages", "Measure", "Figure");
    try (CathodeTool tool = CathodeTool.launch()) {
      List<Boolean> withAndWithout = List.of(true, false);
      List<Double> rounds =
          Race.medians(withAndWithout, 5, (waits, round) -> churn(tool, waits, round));
      table.row("A wait slows a busy page by, %", 100 * (1 - rounds.get(0) / rounds.get(1)));
      List<Double> cpu =
          Race.medians(withAndWithout, 3, (waits, round) -> idle(tool, waits, round));
      table.row("A wait on an idle page, JVM and app, % of a core", cpu.get(0));
      table.row("The same with no wait, % of a core", cpu.get(1));
    }
    try (Shop shop = new Shop();
        CathodeTool tool = CathodeTool.of(ElectronApp.attach(shop.endpoint().toString()))) {
      int slow = 0;
      for (int call = 0; call < 700; call++) {
        Runnable step =
            call < 500 ? () -> tool.evaluate("1") : () -> tool.type(Find.css("#note"), "a");
        slow += millis(step::run) > HELD_BACK_MILLIS ? 1 : 0;
      }
      table.row("Of 500 calls and 200 keystrokes over WebSocket, those over 35 ms", slow);
    }
  }

  private static double churn(CathodeTool tool, boolean waits, int round) {
    String done = "Done " + waits + round;
    tool.evaluate("shop.churn(" + BUSY_MILLIS + ", '" + done + "')");
    letPass(tool, waits, BUSY_MILLIS, done);
    return tool.number("shop.rounds");
  }

  private static double idle(CathodeTool tool, boolean waits, int round) throws Exception {
    String done = "Rested " + waits + round;
    tool.evaluate("shop.sayLater('" + done + "', " + IDLE_MILLIS + ")");
    Duration before = cpuTime();
    double took = millis(() -> letPass(tool, waits, IDLE_MILLIS, done));
    return 100 * cpuTime().minus(before).toMillis() / took;
  }

  /** For comparison, the time passes in one call that the page answers when it is over. */
  private static void letPass(CathodeTool tool, boolean waits, int millis, String done) {
    if (!waits) {
      String timer = "new Promise(over => setTimeout(over, " + millis + "))";
      tool.page().cdp().send("Runtime.evaluate", Map.of("expression", timer, "awaitPromise", true));
    }
    tool.expectText(Shop.STATUS, done);
  }

  private static Duration cpuTime() {
    ProcessHandle jvm = ProcessHandle.current();
    return Stream.concat(Stream.of(jvm), jvm.descendants())
        .flatMap(process -> process.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }
}
