package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.ElectronApp;
import dev.cathode.internal.support.Json;
import dev.cathode.page.Page;
import dev.cathode.report.Reports;
import dev.cathode.report.RunReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

@Tag("app")
class ScalingTest {
  @TempDir Path folder;

  @ElectronTest(app = Suite.APP)
  static class Dozen {
    static final Set<Long> PIDS = ConcurrentHashMap.newKeySet();
    static final Set<Object> PROFILES = ConcurrentHashMap.newKeySet();
    static final Set<Object> DISPLAYS_IN_USE = ConcurrentHashMap.newKeySet();

    @RepeatedTest(12)
    void paints(Page page, ElectronApp app, RepetitionInfo repetition) {
      PIDS.add(app.pid());
      Object display =
          app.main().evaluate("process.platform === 'linux' ? process.env.DISPLAY : process.pid");
      assertThat(DISPLAYS_IN_USE.add(display)).as("a display of its own").isTrue();
      assertThat(PROFILES.add(app.main().evaluate("electron.app.getPath('userData')")))
          .as("a profile of its own")
          .isTrue();
      page.evaluate(
          "blue => { document.documentElement.style.background = `rgb(0 0 ${blue})`; }",
          repetition.getCurrentRepetition() * 20);
      page.evaluate(
          "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
      assertThat(PIDS).filteredOn(IsolationTest::isRunning).hasSizeLessThanOrEqualTo(2);
      DISPLAYS_IN_USE.remove(display);
    }
  }

  @Test
  void parallelTestsKeepToTheirNumberAndTheirOwnPictures() throws IOException {
    Suite suite = new Suite(folder).inParallel().with("cathode.display", "virtual");
    suite.run(Dozen.class).allPassed(12);

    for (int number = 1; number <= 12; number++) {
      assertThat(suite.colour("Dozen/paints-" + number)).isEqualTo(number * 20);
    }
    assertThat(suite.report().at("/totals/passed").asInt()).isEqualTo(12);
  }

  @ElectronTest(app = Suite.APP, isolation = Isolation.RUN)
  static class Loose {
    @Test
    void one() {}

    @Test
    void two() {
      throw new AssertionError("two");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void three(int number) {}
  }

  @ElectronTest(app = "apps/missing", isolation = Isolation.CLASS)
  static class Together {
    @Test
    void four() {}

    @Nested
    class Inner {
      @Test
      void five() {}
    }
  }

  static class Plain {
    @Test
    void six() {}
  }

  @Test
  void fourShardsMergeToTheSameResultsAsOneRun() {
    Class<?>[] classes = {Loose.class, Together.class, Plain.class};
    Suite whole = new Suite(folder.resolve("whole"));
    List<String> passed = whole.run(classes).passed();
    List<String> passedInShards = new ArrayList<>();
    for (int index = 1; index <= 4; index++) {
      Suite.Results results =
          new Suite(folder.resolve("shards/" + index))
              .with("cathode.shard", index + "/4")
              .with("cathode.shard.durations", whole.reports().toString())
              .run(classes);
      passedInShards.addAll(results.passed());
      assertThat(results.failed().containsKey("four()"))
          .isEqualTo(results.failed().containsKey("five()"));
    }

    RunReport merged = Reports.merge(List.of(folder.resolve("shards")), folder.resolve("merged"));

    assertThat(passedInShards).containsExactlyInAnyOrderElementsOf(passed);
    assertThat(merged.shards()).containsExactly("1/4", "2/4", "3/4", "4/4");
    assertThat(Suite.statuses(Json.readUserFile(folder.resolve("merged/report.json"))))
        .hasSize(6)
        .isEqualTo(Suite.statuses(whole.report()));
  }

  @Test
  void aShardThatCannotExistRunsNothing() {
    assertThatThrownBy(() -> new Suite(folder).with("cathode.shard", "5/4").run(Plain.class))
        .hasMessageContainingAll("cathode.shard", "5/4");
  }

  @Test
  void aShardWithNoTestStillHasAReport() {
    for (String shard : List.of("1/2", "2/2")) {
      new Suite(folder.resolve(shard)).with("cathode.shard", shard).run(Plain.class);
    }

    assertThat(Reports.merge(List.of(folder), folder.resolve("merged")).shards()).hasSize(2);
  }

  /** Stands for Surefire's class of this name, which runs in Maven's own JVM. */
  static final class ForkStarter {
    static TestPlan discover(Map<String, String> parameters) {
      return LauncherFactory.create()
          .discover(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(DiscoverySelectors.selectClass(Plain.class))
                  .configurationParameters(parameters)
                  .build());
    }
  }

  @Test
  void mavensOwnJvmLeavesTheChoiceAndTheReportToItsForks() {
    for (String shard : List.of("1/2", "2/2")) {
      TestPlan plan =
          ForkStarter.discover(
              Map.of("cathode.shard", shard, "cathode.reports", folder.toString()));

      assertThat(plan.containsTests()).isTrue();
    }
    assertThat(folder).isEmptyDirectory();
  }

  @ElectronTest(app = Suite.APP)
  static class Moody {
    static final AtomicBoolean WARM = new AtomicBoolean();

    @Test
    void wavers() {
      assertThat(WARM.getAndSet(true)).isTrue();
    }
  }

  @Test
  void aRerunThatPassesIsFlakyWithBothAttempts() {
    Suite suite = new Suite(folder);
    suite.run(Moody.class);
    suite.run(Moody.class);

    assertThat(Suite.statuses(suite.report())).containsExactly(Map.entry("wavers", "flaky"));
    assertThat(suite.report().findValuesAsText("folder"))
        .hasSize(2)
        .allMatch(
            attempt -> Files.exists(suite.reports().resolve(attempt).resolve("screenshot.png")));
  }
}
