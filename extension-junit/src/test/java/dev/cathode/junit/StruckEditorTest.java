package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.junit.Strike.Moment;
import dev.cathode.junit.Strike.Victim;
import dev.cathode.vscode.Workbench;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that share an editor, whose processes are killed or frozen under them. */
@Tag("app")
class StruckEditorTest {
  @TempDir Path folder;

  @VsCodeTest(
      extension = Strike.EXTENSION,
      workspace = "src/test/resources/workspaces/notes",
      isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Struck {
    static List<Strike> strikes = List.of();

    static List<Strike> strikes() {
      return strikes;
    }

    @Test
    @Timeout(1)
    void a_waits(Workbench workbench) {
      workbench.locator("#never").withTimeout(Duration.ofDays(1)).click();
    }

    @Test
    @Timeout(1)
    void b_calls(Workbench workbench) {
      workbench.executeCommand("busy.work");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("strikes")
    @Timeout(180)
    void c_isStruck(Strike strike, Workbench workbench) {
      strike.endure(workbench);
    }

    @Test
    void d_runs(Workbench workbench) {
      assertThat(workbench.textEditor("notes.txt").text()).contains("first");
    }
  }

  /** VS Code replaces a host that has died, so these need no second launch. */
  @TestFactory
  Stream<DynamicTest> timeoutsAndADeadHost() {
    return run(
        Stream.of(Moment.WAIT, Moment.TURN).map(moment -> new Strike("KILL", Victim.HOST, moment)));
  }

  @TestFactory
  @Tag("soak")
  Stream<DynamicTest> everyStrike() {
    return run(Strike.during(Moment.CALL, Moment.WAIT, Moment.TURN));
  }

  private Stream<DynamicTest> run(Stream<Strike> strikes) {
    Struck.strikes = strikes.toList();
    Suite suite = new Suite(folder);
    Suite.Results results = suite.run(Struck.class);
    return Stream.concat(
        Stream.of(
            DynamicTest.dynamicTest(
                "@Timeout ends a wait", () -> assertInterrupted(suite, results, "a_waits")),
            DynamicTest.dynamicTest(
                "@Timeout ends a call", () -> assertInterrupted(suite, results, "b_calls")),
            DynamicTest.dynamicTest(
                "the next test runs",
                () ->
                    assertThat(results.passed())
                        .as("%s", results)
                        .containsExactly("d_runs(Workbench)"))),
        Struck.strikes.stream()
            .map(
                strike ->
                    DynamicTest.dynamicTest(
                        strike.toString(),
                        () -> assertNamed(strike, results.failed().get(strike.toString())))));
  }

  private static void assertInterrupted(Suite suite, Suite.Results results, String test) {
    Throwable failure = results.failed().get(test + "(Workbench)");
    assertThat(failure)
        .isInstanceOf(TimeoutException.class)
        .hasStackTraceContaining("Interrupted while waiting for");
    assertEvidence(
        suite.reports().resolve("Struck/" + test + "/report.md"), "timed out after 1 second");
  }

  private static void assertNamed(Strike strike, Throwable failure) {
    assertThat(failure).hasMessageContainingAll(strike.cause(), Evidence.POINTER);
    String message = failure.getMessage();
    Path report = Path.of(URI.create(message.substring(message.lastIndexOf("file:"))));
    assertEvidence(report, strike.cause());
    if (strike.moment() == Moment.TURN) {
      assertThat(report).content(UTF_8).contains("Good mor");
    }
  }

  private static void assertEvidence(Path report, String cause) {
    assertThat(report).content(UTF_8).contains(cause);
    assertThat(report.resolveSibling("screenshot.png")).isNotEmptyFile();
  }
}
