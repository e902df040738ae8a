package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cathode.CathodeException;
import dev.cathode.app.Processes;
import dev.cathode.internal.support.Threads;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.VsCodeOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An editor whose processes are killed or frozen as it starts or ends. Each case is a launch. */
@Tag("app")
@Tag("soak")
@Timeout(240)
class StruckLaunchTest {
  private final Timeline timeline = new Timeline();
  private final VsCodeOptions options =
      VsCodeOptions.defaults().withExtensions(Path.of(Strike.EXTENSION)).withTimeline(timeline);
  private final List<ProcessHandle> before = ProcessHandle.current().descendants().toList();

  static Stream<Strike> atLaunch() {
    return Strike.during(Strike.Moment.LAUNCH);
  }

  static Stream<Strike> atTeardown() {
    return Strike.during(Strike.Moment.TEARDOWN);
  }

  private Stream<ProcessHandle> started() {
    return ProcessHandle.current().descendants().filter(process -> !before.contains(process));
  }

  @ParameterizedTest
  @MethodSource("atLaunch")
  void theLaunchOrItsFirstCallNamesTheCause(Strike strike) {
    boolean host = strike.victim() == Strike.Victim.HOST;
    if (!host) {
      Threads.start(
          "strike",
          new FutureTask<>(
              () -> {
                await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> hasLogged("HTTP server listening"));
                strike.hit(
                    started().filter(StruckLaunchTest::isServer).findFirst().orElseThrow().pid());
                return null;
              }));
    }

    assertThatThrownBy(
            () -> {
              try (VsCode editor =
                  VsCode.launch(
                      host
                          ? options.withEnv("SIGNAL_AT_START", "SIG" + strike.signal())
                          : options)) {
                editor.workbench().executeCommand("busy.work");
              }
            })
        .isInstanceOf(CathodeException.class)
        // A host that is struck before it has connected is known only by its absence.
        .message()
        .containsAnyOf(strike.cause(), host ? "extension host did not start" : strike.cause());

    assertThat(hasLogged("")).as("the log so far").isTrue();
    assertThat(started()).noneMatch(StruckLaunchTest::isServer);
  }

  @ParameterizedTest
  @MethodSource("atTeardown")
  void teardownEndsAndLeavesNothing(Strike strike) throws Exception {
    List<ProcessHandle> editors;
    try (VsCode editor = VsCode.launch(options)) {
      long pid = strike.pidIn(editor.workbench());
      editors =
          Stream.of(pid, editor.app().pid())
              .flatMap(root -> Processes.treeOf(root).stream())
              .toList();
      strike.hit(pid);
    }

    assertThat(editors).noneMatch(Processes::runs);
  }

  private boolean hasLogged(String text) {
    return Processes.logOf(timeline).stream().anyMatch(line -> line.contains(text));
  }

  private static boolean isServer(ProcessHandle process) {
    return process.info().commandLine().orElse("").matches("\\S*node \\S*/server\\.js .*");
  }
}
