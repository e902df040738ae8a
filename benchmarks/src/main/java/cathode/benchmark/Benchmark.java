package cathode.benchmark;

import cathode.benchmark.electron.ChatTurns;
import cathode.benchmark.electron.LargePages;
import cathode.benchmark.electron.LargeReport;
import cathode.benchmark.electron.Processes;
import cathode.benchmark.electron.Steps;
import cathode.benchmark.electron.Waits;
import cathode.benchmark.measure.Work;
import cathode.benchmark.vscode.EditorSteps;
import cathode.benchmark.vscode.EditorSuite;
import cathode.benchmark.vscode.FreshStart;
import cathode.benchmark.vscode.LargeInputs;
import cathode.benchmark.vscode.Snapshots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the sections that are named, or all of them. */
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    Map<String, Work> sections = new LinkedHashMap<>();
    sections.put("steps", Steps::measure);
    sections.put("launch", Processes::launch);
    sections.put("suite", Processes::suite);
    sections.put("long-test", Processes::longTest);
    sections.put("large-pages", LargePages::measure);
    sections.put("waits", Waits::measure);
    sections.put("chat", ChatTurns::measure);
    sections.put("vscode-steps", EditorSteps::measure);
    sections.put("vscode-suite", EditorSuite::measure);
    sections.put("vscode-start", FreshStart::measure);
    sections.put("vscode-large", LargeInputs::measure);
    sections.put("tools", Snapshots::measure);
    sections.put("report", LargeReport::measure);

    List<String> chosen = args.length == 0 ? List.copyOf(sections.keySet()) : List.of(args);
    if (!sections.keySet().containsAll(chosen)) {
      System.err.println("The sections are: " + String.join(" ", sections.keySet()));
      System.exit(2);
    }
    for (Work section : chosen.stream().map(sections::get).toList()) {
      section.run();
    }
    // The peers' libraries leave threads behind.
    System.exit(0);
  }
}
