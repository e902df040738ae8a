package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.LaunchException;
import dev.cathode.app.LaunchOptions;
import dev.cathode.page.Page;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class TrialsTest {
  @TempDir Path folder;

  static final AtomicInteger LAUNCHES = new AtomicInteger();

  @BeforeEach
  void forget() {
    LAUNCHES.set(0);
  }

  /** The second launch finds no app, and the third gives a wrong answer. */
  abstract static class Varying {
    @RegisterExtension
    static final CathodeExtension APP =
        CathodeExtension.electron(
                launch ->
                    LaunchOptions.app(
                        Path.of(LAUNCHES.incrementAndGet() == 2 ? "apps/missing" : Suite.APP)))
            .withIsolation(Isolation.CLASS);

    void trial(Page page) {
      assertThat(page.locator("button")).hasText("Press");
      page.locator("button").click();
      assertThat(LAUNCHES.get()).as("the answer").isNotEqualTo(3);
    }
  }

  static class Enough extends Varying {
    @Trials(runs = 4, mustPass = 2)
    void varies(Page page) {
      trial(page);
    }
  }

  static class TooFew extends Varying {
    @Trials(runs = 3, mustPass = 3)
    void varies(Page page) {
      trial(page);
    }
  }

  @Test
  void passesWhenEnoughFreshTrialsDo() {
    Suite suite = new Suite(folder).inParallel();
    Suite.Results results = suite.run(Enough.class);

    results.allPassed(2);
    assertThat(results.aborted()).containsExactly("trial 2 of 4", "trial 3 of 4");
    JsonNode test = suite.report().at("/tests/0");
    assertThat(test.path("status").asText()).isEqualTo("passed");
    assertThat(test.path("attempts").findValuesAsText("status"))
        .containsExactly("passed", "failed", "failed", "passed");
    assertThat(suite.reports().resolve("report.md"))
        .content(UTF_8)
        .contains(
            "2 of 4 trials passed, 2 required; pass rate 67%, not counting 1 lost to infrastructure");
  }

  @Test
  void failsWithEachTrialsReasonWhenTooFewDo() {
    Suite suite = new Suite(folder);

    assertThat(suite.run(TooFew.class).onlyFailure())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "Only 1 of 3 trials passed", "Trial 3 failed: [the answer]", "varies-3/report.md");
    assertThat(Suite.statuses(suite.report())).containsExactly(Map.entry("varies", "failed"));
  }

  @ElectronTest(app = "apps/missing")
  static class NeverStarts {
    @Trials(runs = 2, mustPass = 1)
    void varies() {}
  }

  @Test
  void trialsLostToInfrastructureAreNoFailureOfTheProduct() {
    assertThat(new Suite(folder).run(NeverStarts.class).onlyFailure())
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("2 lost to infrastructure");
  }

  @ElectronTest(app = Suite.APP)
  static class Impossible {
    @Trials(runs = 2, mustPass = 3)
    void varies() {}
  }

  @Test
  void anImpossibleDemandIsRefused() {
    assertThat(new Suite(folder).run(Impossible.class).onlyFailure())
        .hasMessageContaining("mustPass must be from 1 to runs");
  }
}
