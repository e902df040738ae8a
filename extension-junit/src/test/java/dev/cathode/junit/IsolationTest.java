package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.internal.support.Threads;
import dev.cathode.page.Page;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class IsolationTest {
  @TempDir Path folder;

  static final List<Long> PIDS = new CopyOnWriteArrayList<>();

  @BeforeEach
  void forget() {
    PIDS.clear();
  }

  static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).filter(ProcessHandle::isAlive).isPresent();
  }

  @ElectronTest(app = Suite.APP)
  static class Fresh {
    Page page;

    @RepeatedTest(2)
    void presses(ElectronApp app) {
      assertThat(PIDS).noneMatch(IsolationTest::isRunning);
      PIDS.add(app.pid());
      assertThat(page.locator("button")).hasText("Press");
      page.locator("button").click();
    }
  }

  @Test
  void eachTestGetsAFreshAppByDefault() {
    new Suite(folder).run(Fresh.class).allPassed(2);

    assertThat(PIDS).doesNotHaveDuplicates().noneMatch(IsolationTest::isRunning);
  }

  @ElectronTest(app = Suite.APP, isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Mishaps {
    static ElectronApp app;

    @BeforeEach
    void note(Page page) {
      assertThat(page).hasTitle("Probe");
      PIDS.add(app.pid());
    }

    @Test
    void a_leavesItAlone() {}

    @Test
    void b_endsIt() {
      app.close();
    }

    @Test
    void c_freezesIt(Page page) {
      CountDownLatch frozen = new CountDownLatch(1);
      page.cdp().on("Runtime.consoleAPICalled", event -> frozen.countDown());
      page.evaluate("() => { setTimeout(() => { console.log('now'); for (;;); }); }");
      org.awaitility.Awaitility.await().until(() -> frozen.getCount() == 0);
    }

    @Test
    void d_findsItWorking() {}
  }

  @Test
  void aSharedAppIsLaunchedAgainWhenDeadOrFrozen() {
    new Suite(folder).run(Mishaps.class).allPassed(4);

    assertThat(PIDS.get(1)).isEqualTo(PIDS.get(0));
    assertThat(PIDS.subList(1, 4)).doesNotHaveDuplicates().noneMatch(IsolationTest::isRunning);
  }

  @ElectronTest(app = Suite.APP, isolation = Isolation.CLASS)
  static class Crowded {
    static final AtomicInteger USERS = new AtomicInteger();

    @RepeatedTest(6)
    void usesItAlone(Page page, ElectronApp app) {
      PIDS.add(app.pid());
      assertThat(USERS.incrementAndGet()).isOne();
      page.evaluate(
          "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
      assertThat(USERS.decrementAndGet()).isZero();
    }
  }

  @Test
  void testsThatShareAnAppNeverOverlap() {
    new Suite(folder).inParallel().run(Crowded.class).allPassed(6);

    assertThat(Set.copyOf(PIDS)).hasSize(1);
  }

  @ElectronTest(app = Suite.APP, isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class TimedApart {
    @Test
    @Timeout(value = 3, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void a_waits(Page page) {
      page.locator("#absent").withTimeout(Duration.ofMinutes(5)).click();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void b_presses(Page page) {
      page.locator("button").click();
    }
  }

  @Test
  void aTimeoutInAThreadOfItsOwnLeavesEachTestItsSteps() {
    Suite suite = new Suite(folder);

    Suite.Results results = suite.run(TimedApart.class);

    assertThat(results.onlyFailure()).hasMessageContaining("timed out");
    assertThat(suite.report("TimedApart/a_waits").path("steps").toString()).contains("#absent");
    assertThat(suite.report("TimedApart/b_presses").path("steps").toString())
        .contains("button")
        .doesNotContain("#absent");
  }

  @ElectronTest(app = Suite.APP)
  static class LookedAt {
    static final AtomicBoolean ANSWERED = new AtomicBoolean();

    @Test
    void fails() {
      throw new AssertionError("look");
    }

    /** Stands in for the author, who comes once the test is held, and then closes the app. */
    @AfterEach
    void comeLater(Page page, ElectronApp app) {
      Thread test = Thread.currentThread();
      Threads.start(
          "author",
          () -> {
            org.awaitility.Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> Arrays.toString(test.getStackTrace()).contains("KeepOpen"));
            ANSWERED.set(page.title().equals("Probe"));
            app.close();
          });
    }
  }

  @Test
  void aFailedTestsAppCanBeKeptOpen() {
    Suite.Results results = new Suite(folder).with("cathode.keepOpen", "2m").run(LookedAt.class);

    assertThat(results.onlyFailure()).hasMessageStartingWith("look");
    assertThat(LookedAt.ANSWERED).isTrue();
  }
}
