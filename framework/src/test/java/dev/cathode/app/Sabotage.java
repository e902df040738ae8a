package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.TurnEntry;
import dev.cathode.config.Settings;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Sends a signal to one process of a launch of its own, at one stage of a test. */
record Sabotage(String signal, Victim victim, Duration timeout) {

  enum Victim {
    RENDERER,
    MAIN_PROCESS,
    XVFB
  }

  enum Moment {
    LAUNCH,
    ACTION,
    WAIT,
    TURN,
    TEARDOWN
  }

  static Stream<Arguments> everyCase() {
    return Stream.of(Victim.values())
        .flatMap(victim -> Stream.of(Moment.values()).map(moment -> Arguments.of(victim, moment)));
  }

  /** The test must fail with the cause, or else its teardown end; and nothing may be left. */
  void strikeDuring(Moment moment, String cause) throws Exception {
    Timeline timeline = new Timeline();
    Settings settings = Settings.fromSystem().with("cathode.display", "virtual");
    for (String kind : List.of("launch", "action")) {
      settings = settings.with("cathode.timeout." + kind, Long.toString(timeout.toMillis()));
    }
    String start = victim == Victim.RENDERER ? "endless load" : "no window";
    LaunchOptions options =
        Moody.that("tellsItsProcesses")
            .withEnv("START", moment == Moment.LAUNCH ? start : "")
            .withSettings(settings)
            .withTimeline(timeline);
    CountDownLatch underWay = new CountDownLatch(1);
    CountDownLatch struck = new CountDownLatch(1);
    ExecutorService beside = Executors.newSingleThreadExecutor();
    try {
      Future<?> test =
          beside.submit(
              () -> {
                try (ElectronApp app = ElectronApp.launch(options)) {
                  carryOn(app.window(), moment, underWay, struck);
                }
                return null;
              });
      String[] told =
          await()
              .pollDelay(Duration.ZERO)
              .pollInterval(Duration.ofMillis(20))
              .atMost(timeout)
              .until(() -> processesOn(timeline), Optional::isPresent)
              .orElseThrow();
      assertThat(moment == Moment.LAUNCH || underWay.await(1, TimeUnit.MINUTES)).isTrue();
      List<ProcessHandle> tree = Processes.treeOf(Long.parseLong(told[1]));
      Processes.signal(
          signal,
          victim == Victim.XVFB
              ? xvfbWith(told[3])
              : Long.parseLong(told[victim == Victim.RENDERER ? 2 : 1]));
      struck.countDown();

      Throwable failure =
          catchThrowable(() -> test.get(timeout.toSeconds() + 30, TimeUnit.SECONDS));
      if (moment == Moment.TEARDOWN) {
        assertThat(failure).isNull();
      } else {
        assertThat(failure).cause().hasMessageContaining(cause);
      }
      assertThat(tree).noneMatch(Processes::runs);
      assertThat(processesOn(timeline)).as("the output so far").isPresent();
      if (moment == Moment.TURN) {
        assertThat(timeline.entries())
            .filteredOn(TurnEntry.class::isInstance)
            .map(entry -> ((TurnEntry) entry).turn().answer())
            .containsExactly("So far");
      }
    } finally {
      beside.shutdownNow();
    }
    if (victim == Victim.XVFB) {
      try (ElectronApp next = ElectronApp.launch(Moody.that(""))) {
        assertThat(next.window()).hasTitle("Main");
      }
    }
  }

  private void carryOn(Page page, Moment moment, CountDownLatch underWay, CountDownLatch struck)
      throws InterruptedException {
    AgentChat chat = AgentChat.in(page, StallingChat.PROFILE);
    if (moment == Moment.TURN) {
      page.evaluate(StallingChat.SCRIPT);
      chat.send("Hello").awaitUntil(turn -> !turn.answer().isEmpty());
    }
    underWay.countDown();
    switch (moment) {
      case ACTION -> {
        while (true) {
          page.locator("p").click();
        }
      }
      case LAUNCH, WAIT -> page.waitFor("false");
      case TURN -> assertThat(chat.withTimeout(timeout).awaitTurn()).isCompleted();
      case TEARDOWN -> struck.await();
    }
  }

  private static Optional<String[]> processesOn(Timeline timeline) {
    return Processes.logOf(timeline).stream()
        .filter(line -> line.startsWith("processes "))
        .map(line -> line.split(" ", 4))
        .findFirst();
  }

  private static long xvfbWith(String cookieFile) {
    return ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().command().orElse("").endsWith("Xvfb"))
        .filter(process -> process.info().commandLine().orElse("").endsWith(cookieFile))
        .findFirst()
        .orElseThrow()
        .pid();
  }
}
