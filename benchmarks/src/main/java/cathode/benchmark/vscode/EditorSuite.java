package cathode.benchmark.vscode;

import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Suite;
import cathode.benchmark.measure.Work;
import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.vscode.Workbench;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/**
 * Twenty tests on one editor, its start included. Cathode's run under JUnit, with reset and
 * reports.
 */
public final class EditorSuite {
  private static final int EACH = 10;

  private EditorSuite() {}

  public static void measure() throws Exception {
    double ours = Suite.inNewJvm(Tests.class).millis();
    double peers = Work.millis(EditorSuite::runWithExTester);
    EditorSteps.table("A suite on VS Code, in ms")
        .row("20 tests on one editor", ours, peers, peers / ours);
  }

  private static void runWithExTester() throws Exception {
    try (ExTester peer = new ExTester()) {
      for (int round = 1; round <= EACH; round++) {
        editAndCount(peer, round);
        peer.closeEditors();
        fillInTheForm(peer, round);
        peer.closeEditors();
      }
    }
  }

  private static void editAndCount(EditorTool tool, int round) {
    tool.quickOpen("alpha.txt");
    tool.replace("draft " + round);
    tool.save();
    assertThat(tool.read()).isEqualTo("draft " + round);
    tool.palette(Counter.COUNT);
    tool.expectStatus("Counted " + round);
  }

  private static void fillInTheForm(EditorTool tool, int round) {
    tool.palette(Counter.OPEN_FORM);
    tool.greet("guest " + round);
    tool.greet("host " + round);
  }

  @VsCodeTest(
      extension = Counter.EXTENSION,
      workspace = Counter.WORKSPACE,
      isolation = Isolation.CLASS)
  static final class Tests {
    @RepeatedTest(EACH)
    void editsAndCounts(Workbench workbench, RepetitionInfo round) {
      editAndCount(new CathodeEditor(workbench), round.getCurrentRepetition());
    }

    @RepeatedTest(EACH)
    void fillsInTheForm(Workbench workbench, RepetitionInfo round) {
      fillInTheForm(new CathodeEditor(workbench), round.getCurrentRepetition());
    }
  }
}
