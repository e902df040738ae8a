package dev.cathode.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.samples.FailingAgent;
import dev.cathode.samples.FailingTodo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the samples that fail on purpose, and reads each cause from its report. */
@Tag("app")
class DeliberateFailuresTest {
  @TempDir static Path folder;

  @BeforeAll
  static void run() {
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(
                    DiscoverySelectors.selectClass(FailingTodo.class),
                    DiscoverySelectors.selectClass(FailingAgent.class))
                .configurationParameter("cathode.reports", folder.toString())
                .configurationParameter("cathode.allure", "false")
                .configurationParameter("cathode.github", "false")
                .configurationParameter("cathode.shard", "1/1")
                .build());
  }

  @ParameterizedTest
  @CsvSource({
    "countsWhatIsLeft, Product: unmet expectation, its text was \"0 items left\"",
    "usesARenamedButton, Product: unmet expectation, button \"Statistics\"",
    "addsWhatTheServiceSuggests, Product: unmet expectation, 503",
    "survivesACrash, Product: crash, crashed",
    "startsTheNextVersion, Infrastructure, todo-next",
  })
  void theCauseStandsAtTheTop(String test, String category, String cause) throws IOException {
    String markdown = Files.readString(folder.resolve("FailingTodo/" + test + "/report.md"));

    assertThat(markdown.split("\n## ", -1)[1]).startsWith(category).contains(cause);
  }

  @Test
  void anAgentsReportHasItsTurnAndWhatItChanged() {
    assertThat(folder.resolve("FailingAgent/addsAnEndpoint/report.md"))
        .content(UTF_8)
        .containsSubsequence(
            "Status: **failed**",
            "Tool calls: 2",
            "Answer length: 21",
            "ENOENT",
            "### Reasoning",
            "It is not there",
            "Tool call 1: Read (failed",
            "Tool call 2: Write (succeeded",
            "Wrote 28 bytes",
            "I added the endpoint.",
            "(screenshot.png)",
            "+class ShipmentController {}")
        .doesNotContainPattern("Launch .*\\.java:\\d");
    assertThat(folder.resolve("report.md")).content(UTF_8).contains("7 tests: 6 failed, 1 passed");
  }
}
