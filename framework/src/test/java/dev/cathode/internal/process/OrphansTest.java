package dev.cathode.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.LaunchException;
import dev.cathode.app.Processes;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What is hardest to clear up: processes that are just starting or that hide, and folders in use.
 */
@Tag("app")
class OrphansTest {
  /** How long each program sleeps, which also tells this test's programs from all others. */
  private final String seconds = "600." + System.nanoTime();

  private static Supervised start(String... line) {
    return Supervised.start(
        new Command("It", List.of(line), System.getenv(), null), "it", new Timeline());
  }

  /** Starts programs on many threads, so that whenever it ends, some are half started. */
  static final class Starter {
    public static void main(String[] args) throws InterruptedException {
      CountDownLatch underWay = new CountDownLatch(8);
      for (int thread = 0; thread < 8; thread++) {
        new Thread(
                () -> {
                  try {
                    for (int program = 0; program < 20; program++) {
                      start("sleep", args[0]);
                      underWay.countDown();
                    }
                  } catch (LaunchException signalled) {
                    // The signal for the JVM's group has hit a child that was still in it.
                  }
                })
            .start();
      }
      underWay.await();
      System.out.println("under way");
      Thread.currentThread().join();
    }

    private Starter() {}
  }

  /** Starts a script, and stays. */
  static final class Runner {
    public static void main(String[] args) throws IOException {
      start("sh", "-c", args[0]);
      System.in.read();
    }

    private Runner() {}
  }

  /** Prints where its temporary folders are, and with an argument keeps making more. */
  static final class Writer {
    public static void main(String[] args) throws IOException {
      try (Scratch folder = Scratch.create()) {
        System.out.println(folder.path().getParent());
        for (int count = 0; args.length > 0; count++) {
          Files.createDirectories(folder.path().resolve(Integer.toString(count % 100)));
        }
      }
    }

    private Writer() {}
  }

  /** The programs, and the holders that have them as their arguments. */
  private List<ProcessHandle> left() {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().arguments().map(this::endsInSeconds).orElse(false))
        .toList();
  }

  private boolean endsInSeconds(String[] arguments) {
    return arguments.length > 0 && arguments[arguments.length - 1].equals(seconds);
  }

  private String hidingChild() {
    return "(setsid env -i sleep " + seconds + " &)";
  }

  private void awaitHiddenChild() {
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> left().stream().anyMatch(OrphansTest::isSleep));
  }

  private static boolean isSleep(ProcessHandle process) {
    return process.info().command().orElse("").endsWith("sleep");
  }

  private void awaitNoneLeft() {
    await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> assertThat(left()).isEmpty());
  }

  @AfterEach
  void endWhatAFailureLeft() {
    for (ProcessHandle process : left()) {
      process.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aJvmThatEndsWhileItStartsProgramsLeavesNone(String signal) throws Exception {
    Process jvm = Processes.startJvm(Starter.class, Map.of(), seconds);
    assertThat(jvm.inputReader(UTF_8).readLine()).isEqualTo("under way");

    Processes.signal(signal, -jvm.pid());
    jvm.waitFor();

    awaitNoneLeft();
  }

  @Test
  void aRunThatEndsWellLeavesNoFolder() throws Exception {
    Process jvm = Processes.startJvm(Writer.class, Map.of());
    Path root = Path.of(jvm.inputReader(UTF_8).readLine());

    assertThat(jvm.waitFor()).isZero();
    assertThat(root).doesNotExist();
  }

  @Test
  void aFolderThatWasWrittenToTheLastIsClearedByTheNextRun() throws Exception {
    Process writer = Processes.startJvm(Writer.class, Map.of(), "endlessly");
    Path root = Path.of(writer.inputReader(UTF_8).readLine());
    writer.destroy();
    writer.waitFor();

    Process next = Processes.startJvm(Writer.class, Map.of(), "endlessly");
    try {
      await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> assertThat(root).doesNotExist());
    } finally {
      next.destroy();
    }
  }

  @Test
  void aChildWithNoParentSessionOrEnvironmentGoes() {
    Supervised program = start("sh", "-c", hidingChild());
    awaitHiddenChild();

    program.close();

    assertThat(left()).isEmpty();
  }

  @Test
  void suchAChildAlsoGoesWithAKilledJvm() throws Exception {
    Process jvm = Processes.startJvm(Runner.class, Map.of(), hidingChild());
    awaitHiddenChild();

    jvm.destroyForcibly().waitFor();

    awaitNoneLeft();
  }
}
