package dev.cathode.cli;

import dev.cathode.report.Reports;
import dev.cathode.report.RunReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description =
        "Merge the reports of shards. Exits with 1 if a test failed or a shard is missing.")
final class MergeCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "FOLDER",
      description = "A report folder, or one that holds several.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--into",
      paramLabel = "FOLDER",
      description = "Where to write. Default: ${DEFAULT-VALUE}.")
  private Path into = Path.of("target/cathode-merged");

  MergeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    RunReport run = Reports.merge(folders, into);
    console.out().println(run.headline());
    console.out().println(into.toAbsolutePath().resolve("report.html"));
    return run.success() ? 0 : Cathode.FAILED;
  }
}
