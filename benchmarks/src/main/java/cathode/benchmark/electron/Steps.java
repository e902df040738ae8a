package cathode.benchmark.electron;

import static cathode.benchmark.electron.Shop.HEADING;
import static cathode.benchmark.electron.Shop.STATUS;
import static cathode.benchmark.measure.Work.millis;
import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Single steps, each tool on an instance of its own of the same app. */
public final class Steps {
  private static final Find PRODUCT = Find.css("#product");
  private static final Find NOTE = Find.css("#note");
  private static final String FORTY_KEYS = "the quick brown fox jumps over a red dog";

  private final Table table = table("Electron steps, in ms");
  private final List<Tool> tools;

  private Steps(List<Tool> tools) {
    this.tools = tools;
  }

  public static void measure() throws Exception {
    try (Tool cathode = CathodeTool.launch();
        Tool playwright = new PlaywrightTool();
        Tool selenium = new SeleniumTool();
        Tool bare = new BareTool()) {
      new Steps(List.of(cathode, playwright, selenium, bare)).all();
    }
  }

  static Table table(String title) {
    return new Table(
        title, "Step", "Cathode", "Playwright", "Selenium", "Bare", "Times faster than Playwright");
  }

  private void all() throws Exception {
    batched("Evaluate", 100, (tool, round) -> millis(() -> tool.evaluate("1 + 1")));
    batched("Read text", 40, (tool, round) -> millis(() -> tool.text(HEADING)));
    batched(
        "Assertion that holds",
        40,
        (tool, round) -> millis(() -> tool.expectText(HEADING, "Shop")));
    batched("Click", 12, Steps::click);
    batched("Fill", 8, Steps::fill);
    batched("Type 40 keys", 3, Steps::type);
    race("Screenshot", 24, (tool, round) -> millis(tool::screenshot));
    race("DOM change to the test going on", 15, Steps::lag);
    race("Fill, click, assert with a 30 ms app", 16, Steps::addToCart);
  }

  /** Each turn is several steps in a row, as in a test, and counts with its median. */
  private void batched(String name, int steps, Race.Lap<Tool> lap) throws Exception {
    race(name, 9, (tool, round) -> Race.medians(List.of(tool), steps, lap).get(0));
  }

  private void race(String name, int rounds, Race.Lap<Tool> lap) throws Exception {
    List<Double> medians = Race.medians(tools, rounds, lap);
    table.row(name, medians, medians.get(1) / medians.get(0));
  }

  private static double click(Tool tool, int round) throws Exception {
    double before = tool.number("likes.textContent");
    double took = millis(() -> tool.click(Find.css("#like")));
    assertThat(tool.number("likes.textContent")).isEqualTo(before + 1);
    return took;
  }

  private static double fill(Tool tool, int round) throws Exception {
    double took = millis(() -> tool.fill(NOTE, "note " + round));
    assertThat(tool.number("+(note.value === 'note " + round + "')")).isOne();
    return took;
  }

  private static double type(Tool tool, int round) throws Exception {
    tool.evaluate("note.value = ''");
    double took = millis(() -> tool.type(NOTE, FORTY_KEYS));
    assertThat(tool.number("+(note.value === '" + FORTY_KEYS + "')")).isOne();
    return took;
  }

  private static double lag(Tool tool, int round) {
    // Spread evenly from 20 to 1500 ms, since a tool that polls does best at some delays.
    int delay = 20 + (round * 7 % 15) * 1480 / 14;
    tool.evaluate("shop.sayLater('News " + round + "', " + delay + ")");
    tool.expectText(STATUS, "News " + round);
    return wallClock() - tool.number("shop.saidAt");
  }

  /** In milliseconds, as a page tells the time. */
  static double wallClock() {
    return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()) / 1e3;
  }

  private static double addToCart(Tool tool, int round) throws Exception {
    return millis(
        () -> {
          tool.fill(PRODUCT, "tea " + round);
          tool.click(Find.css("#add"));
          tool.expectText(STATUS, "Added tea " + round);
        });
  }
}
