package cathode.benchmark.vscode;

import static cathode.benchmark.measure.Work.millis;
import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import cathode.benchmark.measure.Work;
import dev.cathode.internal.process.Scratch;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Cathode alone, on the real workbench and on inputs of growing size. */
public final class LargeInputs {
  private final Table table = new Table("VS Code with small and large inputs", "Step", "ms");

  private LargeInputs() {}

  public static void measure() throws Exception {
    LargeInputs inputs = new LargeInputs();
    try (VsCode editor = VsCode.launch(Counter.options())) {
      inputs.workbench(editor);
      inputs.text(editor.workbench(), 1);
      inputs.text(editor.workbench(), 10);
    }
    inputs.workspace(2_000);
    inputs.workspace(20_000);
  }

  private void workbench(VsCode editor) throws Exception {
    Workbench workbench = editor.workbench();
    time("A command through the bridge", 40, () -> workbench.executeCommand("counter.count"));
    time(
        "Workbench: assert by role and name",
        40,
        () -> assertThat(workbench.getByRole("treeitem", "bravo.txt")).isVisible());
    time(
        "Workbench: assert by text",
        40,
        () -> assertThat(workbench.getByText("bravo.txt")).isVisible());
    reset("Reset after an edit", editor, "alpha.txt");
  }

  private void text(Workbench workbench, int megabytes) throws Exception {
    workbench.openFile("alpha.txt");
    List<Double> medians =
        Race.medians(
            List.of(true),
            3,
            (only, round) -> {
              String text =
                  (round + " is the round in which this line was made......\n")
                      .repeat(megabytes * 20_000);
              return millis(() -> workbench.textEditor().setText(text));
            });
    table.row(megabytes + " MB editor: replace", medians);
    time(megabytes + " MB editor: read", 3, () -> workbench.textEditor().text().get());
  }

  private void workspace(int files) throws Exception {
    try (Scratch folder = Scratch.create()) {
      fill(folder.path(), files);
      long start = System.nanoTime();
      try (VsCode editor = VsCode.launch(Counter.options().withWorkspace(folder.path()))) {
        table.row(files + " files: launch on a copy", (System.nanoTime() - start) / 1e6);
        time(
            files + " files: assert that none is touched",
            3,
            () -> assertThat(editor.workspace()).isUntouched());
        reset(files + " files: reset after an edit", editor, "part-7/file-7.txt");
      }
    }
  }

  private static void fill(Path folder, int files) throws IOException {
    for (int file = 0; file < files; file++) {
      Path part = Files.createDirectories(folder.resolve("part-" + file % 200));
      Files.writeString(
          part.resolve("file-" + file + ".txt"), ("line of " + file + "\n").repeat(100));
    }
  }

  private void reset(String name, VsCode editor, String file) throws Exception {
    Race.Lap<VsCode> editAndReset =
        (only, round) -> {
          editor.workbench().textEditor(file).setText("saved");
          editor.workbench().textEditor().save();
          editor.workbench().textEditor().setText("unsaved");
          return millis(editor::reset);
        };
    table.row(name, Race.medians(List.of(editor), 5, editAndReset));
  }

  private void time(String name, int rounds, Work work) throws Exception {
    table.row(name, Race.medians(List.of(work), rounds, (only, round) -> millis(work)));
  }
}
