package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHubTest {
  @TempDir Path folder;

  private List<String> tell(Reports run, Map<String, String> environment) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    run.tellGitHub(run.finish(), environment, new PrintStream(printed, true, UTF_8));
    return printed.toString(UTF_8).lines().toList();
  }

  private Map<String, String> job() {
    return Map.of(
        "GITHUB_ACTIONS", "true",
        "GITHUB_WORKSPACE", Path.of("").toAbsolutePath().getParent().toString(),
        "GITHUB_STEP_SUMMARY", folder.resolve("summary.md").toString());
  }

  @Test
  void failuresBecomeAnnotationsAtTheirLineInTheRepository() {
    Reports run = Runs.open(folder.resolve("run"));
    Runs.pass(run, "good");
    Runs.fail(run, "a, b", "100%\n::add-mask::x");
    Runs.fail(run, "moody", "once");
    Runs.pass(run, "moody");

    assertThat(tell(run, job()))
        .map(
            line ->
                line.replaceAll(
                    "file=framework/src/test/java/dev/cathode/report/Runs.java,line=\\d+", "HERE"))
        .containsExactly(
            "::error HERE,title=Suite%3A a%2C b::100%25%0A::add-mask::x",
            "::warning HERE,title=Flaky%3A Suite%3A moody::once");
  }

  @Test
  void theForksOfARunLeaveOneSummaryAndEachAnnotationOnce() throws IOException {
    Path summary = Files.writeString(folder.resolve("summary.md"), "From the build\n");
    Reports first = Runs.open(folder.resolve("run"), "cathode.run=one");
    Reports second = Runs.open(folder.resolve("run"), "cathode.run=one");

    Runs.fail(first, "early", "no");
    assertThat(tell(first, job())).hasSize(1);
    Runs.pass(second, "late");
    assertThat(tell(second, job())).isEmpty();

    assertThat(summary)
        .content(UTF_8)
        .startsWith("From the build\n")
        .containsOnlyOnce("# ✗")
        .contains("2 tests: 1 failed, 1 passed");
  }

  @Test
  void elsewhereNothingIsPrinted() {
    Reports run = Runs.open(folder);
    Runs.fail(run, "bad", "no");

    assertThat(tell(run, Map.of())).isEmpty();
  }
}
