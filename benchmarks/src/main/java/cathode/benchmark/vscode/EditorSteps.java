package cathode.benchmark.vscode;

import static cathode.benchmark.measure.Work.millis;
import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import dev.cathode.vscode.VsCode;
import java.util.List;

/** Single steps, each tool on an editor of its own. */
public final class EditorSteps {
  private final Table table;
  private final List<EditorTool> tools;

  private EditorSteps(VsCode editor, ExTester peer) {
    table = table("Steps on " + editor + ", in ms");
    tools = List.of(new CathodeEditor(editor.workbench()), peer);
  }

  public static void measure() throws Exception {
    try (VsCode editor = VsCode.launch(Counter.options());
        ExTester peer = new ExTester()) {
      new EditorSteps(editor, peer).all();
    }
  }

  static Table table(String title) {
    return new Table(title, "Step", "Cathode", "ExTester", "Times faster");
  }

  private void all() throws Exception {
    race("Palette command", EditorSteps::count);
    race(
        "Quick Open",
        (tool, round) -> millis(() -> tool.quickOpen(round % 2 == 0 ? "alpha.txt" : "bravo.txt")));
    race(
        "Read an editor",
        (tool, round) -> millis(() -> assertThat(tool.read()).contains("line 50")));
    race("Replace its text", (tool, round) -> millis(() -> tool.replace("text " + round)));
    for (EditorTool tool : tools) {
      assertThat(tool.read()).startsWith("text ");
      tool.palette(Counter.OPEN_FORM);
    }
    race(
        "Webview fill, click, assert", (tool, round) -> millis(() -> tool.greet("guest " + round)));
  }

  private static double count(EditorTool tool, int round) throws Exception {
    double took = millis(() -> tool.palette(Counter.COUNT));
    tool.expectStatus("Counted " + (round + 1));
    return took;
  }

  private void race(String name, Race.Lap<EditorTool> lap) throws Exception {
    List<Double> medians = Race.medians(tools, 9, lap);
    table.row(name, medians, medians.get(1) / medians.get(0));
  }
}
