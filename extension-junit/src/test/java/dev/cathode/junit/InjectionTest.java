package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.model.ScriptedModel;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.Workbench;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
class InjectionTest {
  @TempDir Path folder;

  static final Set<Long> PIDS = ConcurrentHashMap.newKeySet();

  @Retention(RetentionPolicy.RUNTIME)
  @ElectronTest(
      app = Suite.APP,
      env = "PROBE_VALUE=${model.url}|${env.PATH}|${other}",
      args = "--probe=a b",
      isolation = Isolation.RUN)
  @interface ProbeTest {}

  @ProbeTest
  abstract static class Base {
    Page inherited;

    @AfterEach
    void note(ElectronApp app) {
      PIDS.add(app.pid());
    }
  }

  static class Everywhere extends Base {
    static ElectronApp app;
    static Page seenBeforeAll;
    final Page constructed;
    final Timeline own = new Timeline();
    Timeline timeline;

    Everywhere(Page page) {
      constructed = page;
    }

    @BeforeAll
    static void first(Page page) {
      assertThat(app.isAlive()).isTrue();
      seenBeforeAll = page;
    }

    @Test
    void handles(Page page, ScriptedModel model) {
      assertThat(List.of(constructed, inherited, seenBeforeAll)).containsOnly(page);
      assertThat(timeline).isSameAs(app.timeline()).isNotSameAs(own);
      assertThat(page.locator("#arg")).hasText("a b");
      assertThat(page.locator("#value").textContent())
          .isEqualTo(model.url() + "|" + System.getenv("PATH") + "|${other}");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void parameterized(int number, Page page) {
      assertThat(page.evaluate("n => n", number)).isEqualTo(number);
    }

    @TestFactory
    Stream<DynamicTest> dynamic(Page page) {
      return Stream.of("h1", "button")
          .map(
              css -> DynamicTest.dynamicTest(css, () -> assertThat(page.locator(css)).isVisible()));
    }

    @Nested
    class Inner {
      Page inner;

      @Test
      void nested() {
        assertThat(List.of(inner, inherited)).containsOnly(constructed);
      }
    }
  }

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstance extends Base {
    @BeforeAll
    void first() {
      assertThat(inherited).hasTitle("Probe");
    }

    @Test
    void field() {
      assertThat(inherited).hasTitle("Probe");
    }
  }

  @Test
  void everyPlaceGetsTheOneAppOfTheRun() {
    new Suite(folder).run(Everywhere.class, OneInstance.class).allPassed(7);

    assertThat(PIDS).hasSize(1).noneMatch(IsolationTest::isRunning);
  }

  static class Computed {
    @RegisterExtension
    static final CathodeExtension APP =
        CathodeExtension.electron(
                launch ->
                    LaunchOptions.app(Path.of(Suite.APP))
                        .withEnv("PROBE_VALUE", launch.model().url()))
            .withIsolation(Isolation.CLASS);

    @Test
    void model(Page page, ScriptedModel model) {
      assertThat(page.locator("#value")).hasText(model.url());
    }

    @Test
    void settings(Page page) {
      assertThatThrownBy(() -> assertThat(page.locator("h2")).isVisible())
          .hasMessageContaining("after 4 s");
    }

    @Test
    void wrongHandle(Workbench workbench) {}
  }

  @Test
  void optionsCanBeComputedAndSettingsComeFromJUnit() {
    Suite.Results results =
        new Suite(folder).with("cathode.timeout.action", "4s").run(Computed.class);

    assertThat(results.passed())
        .containsExactlyInAnyOrder("model(Page, ScriptedModel)", "settings(Page)");
    assertThat(results.onlyFailure()).hasMessageContaining("A Workbench needs VS Code");
  }
}
