package cathode.benchmark.electron;

import static cathode.benchmark.measure.Work.millis;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import java.util.List;

/** Locators on pages that are large, or never still. */
public final class LargePages {
  private final Table table =
      new Table("Large and busy pages, in ms", "Step", "Cathode", "Playwright", "Times faster");
  private final List<Tool> tools;

  private LargePages(List<Tool> tools) {
    this.tools = tools;
  }

  public static void measure() throws Exception {
    try (Tool cathode = CathodeTool.launch();
        Tool playwright = new PlaywrightTool()) {
      LargePages pages = new LargePages(List.of(cathode, playwright));
      pages.busy();
      pages.large(1_000);
      pages.large(10_000);
    }
  }

  private void large(int rows) throws Exception {
    tools.forEach(tool -> tool.evaluate("shop.stock(" + rows + ")"));
    String size = rows * 10 + " elements: ";
    int row = rows - 7;
    String name = "Buy " + row;
    Find button = Find.button(name, "#buy-" + row);
    Find text = new Find(Find.By.TEXT, "Article " + row, "");
    expect(size + "assert by CSS", Find.css(button.css()), name);
    expect(size + "assert by role and name", button, name);
    expect(size + "assert by text", text, text.name());
    race(size + "click by role and name", (tool, round) -> millis(() -> tool.click(button)));
  }

  private void busy() throws Exception {
    tools.forEach(tool -> tool.evaluate("shop.tick()"));
    race(
        "A change in every frame: fill, click, assert",
        (tool, round) ->
            millis(
                () -> {
                  tool.fill(Find.label("Product", "#product"), "tea " + round);
                  tool.click(Find.button("Add to cart", "#add"));
                  tool.expectText(Shop.STATUS, "Added tea " + round);
                }));
  }

  private void expect(String name, Find element, String text) throws Exception {
    race(name, (tool, round) -> millis(() -> tool.expectText(element, text)));
  }

  private void race(String name, Race.Lap<Tool> lap) throws Exception {
    List<Double> medians = Race.medians(tools, 7, lap);
    table.row(name, medians, medians.get(1) / medians.get(0));
  }
}
