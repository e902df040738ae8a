package dev.cathode.report;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.output.OwnedFolder;
import dev.cathode.internal.output.RunId;
import dev.cathode.internal.support.FileNames;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The reports of one run, in the folder that {@code cathode.reports} names. Thread-safe. */
public final class Reports {
  private final OwnedFolder folder;
  private final RunInfo info;
  private final Set<String> recordedHere = ConcurrentHashMap.newKeySet();

  Reports(OwnedFolder folder, RunInfo info) {
    this.folder = folder;
    this.info = info;
  }

  /**
   * Joins the run that other JVMs have begun in the folder, or deletes the last run's files.
   *
   * @throws CathodeException if the folder cannot be written
   */
  public static Reports open(Settings settings) {
    Path root = settings.get(Setting.REPORTS);
    try {
      OwnedFolder folder = OwnedFolder.open(root, RunId.of(settings));
      return new Reports(folder, RunInfo.of(folder.run(), settings)).described();
    } catch (IOException e) {
      throw cannotWrite(root, e);
    }
  }

  Reports described() throws IOException {
    return folder.alone(
        () -> {
          folder.claim(RunInfo.FILE);
          new TestFolder(folder.root(), folder).writeJson(RunInfo.FILE, info);
          return this;
        });
  }

  /**
   * Joins the reports of shards into one. A shard that is not among them is named in the result.
   * One folder merged into itself gets its run report anew, as is needed after a killed run.
   *
   * @param folders each a run's folder, or one that holds such folders
   * @throws CathodeException if they hold no run, or runs that do not belong together
   */
  public static RunReport merge(List<Path> folders, Path into) {
    try {
      return Merge.of(folders, into);
    } catch (IOException | UncheckedIOException e) {
      throw new CathodeException("Cannot merge " + folders + " into " + into + ": " + e, e);
    }
  }

  /** The run's HTML report, which {@link #finish} writes. */
  public Path html() {
    return folder.root().resolve(TestFolder.HTML);
  }

  /** Begins a test's report, in a new folder that is named after the two given texts. */
  public TestRecorder record(
      TestName name, String suiteFolder, String testFolder, Timeline timeline) {
    recordedHere.add(name.id());
    try {
      Path path = folder.newFolder(FileNames.of(suiteFolder), FileNames.of(testFolder));
      return new TestRecorder(new TestFolder(path, folder), name, timeline);
    } catch (IOException e) {
      throw cannotWrite(folder.root(), e);
    }
  }

  /** Writes the run's HTML, Markdown and JSON, from the tests that all its JVMs have finished. */
  public RunReport finish() {
    return finish(info.shard() == null ? List.of() : List.of(info.shard()), List.of());
  }

  RunReport finish(List<String> shards, List<String> missingShards) {
    try {
      return folder.alone(
          () -> {
            RunReport report =
                RunReport.of(
                    info, shards, missingShards, StoredTest.allIn(folder.root(), info.run()));
            TestFolder files = new TestFolder(folder.root(), folder);
            for (String name : List.of(TestFolder.JSON, TestFolder.MARKDOWN, TestFolder.HTML)) {
              folder.claim(name);
            }
            files.writeJson(TestFolder.JSON, report);
            files.write(TestFolder.MARKDOWN, out -> RunMarkdown.write(report, out));
            files.write(TestFolder.HTML, out -> Html.ofRun(report, out));
            return report;
          });
    } catch (IOException | UncheckedIOException e) {
      throw cannotWrite(folder.root(), e);
    }
  }

  /**
   * In GitHub Actions, puts the run in the job summary and prints annotations for the failures that
   * this JVM has recorded since the last call. Elsewhere it does nothing.
   */
  public void tellGitHub(RunReport report, Map<String, String> environment, PrintStream out) {
    GitHub github = new GitHub(environment);
    report.tests().stream()
        .filter(result -> recordedHere.remove(result.test().id()))
        .flatMap(result -> github.annotation(result).stream())
        .forEach(out::println);
    try {
      folder.alone(() -> github.summarize(report, folder.root()));
    } catch (IOException e) {
      throw new CathodeException("Cannot write the job summary: " + e, e);
    }
  }

  private static CathodeException cannotWrite(Path root, Exception cause) {
    return new CathodeException(
        "Cannot write reports in " + root.toAbsolutePath() + ": " + cause, cause);
  }
}
