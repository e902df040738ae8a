package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.internal.support.Json;
import dev.cathode.page.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** One suite with every way to end, run once in one app; each test here reads its reports. */
@Tag("app")
class EvidenceTest {
  private static final String PASSWORD = "correct \"horse\" battery";
  private static final String TOKEN = "tok-4f9a1c77e2";

  @TempDir static Path folder;
  static Suite suite;
  static Suite.Results results;

  @ElectronTest(
      app = Suite.APP,
      env = {"SERVICE_TOKEN=" + TOKEN, "MAX_TOKENS=4096"},
      isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Red {
    Page page;

    void paint(String colour) {
      page.evaluate("colour => { document.documentElement.style.background = colour; }", colour);
    }

    @BeforeEach
    void start(TestInfo test) {
      paint("#f00");
      assertThat(test.getDisplayName()).isNotEqualTo("failsBefore()");
    }

    @AfterEach
    void tidy(TestInfo test) {
      paint("#0f0");
      assertThat(test.getDisplayName()).isNotEqualTo("failsAfter()");
    }

    @AfterAll
    @SuppressWarnings("DoNotCallSuggester") // JUnit calls it.
    static void last() {
      throw new IllegalStateException();
    }

    @Test
    void fails() {
      assertThat(page.locator("h1").withTimeout(Duration.ofMillis(1))).hasText("Other");
    }

    @Test
    void failsBefore() {}

    @Test
    void failsAfter() {}

    @Test
    void givesUp() {
      throw new TestAbortedException("not today");
    }

    @Test
    void handlerThrows(ElectronApp app) {
      page.onDialog(
          dialog -> {
            throw new AssertionError("wrong question");
          });
      page.evaluate("() => confirm('Sure?')");
    }

    @Test
    void handlerWasForgotten() {
      assertThat(page.evaluate("() => confirm('Sure?')")).isEqualTo(false);
    }

    @RepeatedTest(2)
    void logs(RepetitionInfo repetition) {
      page.evaluate("n => console.log('line of ' + n)", repetition.getCurrentRepetition());
    }

    @Test
    @DisplayName("../a \"name\": with\nall <b>sorts</b>")
    void passes() {
      page.getByRole("button", "Press").click();
    }

    @ParameterizedTest
    @ValueSource(strings = PASSWORD)
    void spills(String password) {
      page.getByLabel("Password").fill(password);
      page.evaluate("(...all) => console.error(all.join(' '))", password, TOKEN, 4096);
      throw new IllegalStateException("sent " + TOKEN, new IOException(password));
    }

    @Test
    void y_hides(ElectronApp app) {
      app.main().evaluate("electron.BrowserWindow.getAllWindows()[0].hide()");
      page.locator("body").press("a");
      throw new AssertionError("its own failure");
    }

    @Test
    void z_crashes() {
      page.cdp().send("Page.crash");
    }
  }

  static class Late {
    @RegisterExtension
    @Order(1)
    static final AfterEachCallback CHECK =
        context -> {
          throw new AssertionError("leak found");
        };

    @RegisterExtension
    @Order(2)
    static final CathodeExtension APP =
        CathodeExtension.electron(LaunchOptions.app(Path.of(Suite.APP)));

    @Test
    void late() {}
  }

  @ElectronTest(app = "apps/missing")
  static class Missing {
    @Test
    void neverStarts() {}
  }

  @ElectronTest(app = Suite.APP)
  static class NoArguments {
    @ParameterizedTest
    @MethodSource("absent")
    void takesOne(int number) {}
  }

  @ElectronTest(app = Suite.APP)
  static class NoDatabase {
    @RegisterExtension
    static final BeforeAllCallback DATABASE =
        context -> {
          throw new IllegalStateException("no database");
        };

    @Test
    void reads() {}
  }

  @BeforeAll
  static void run() {
    suite = new Suite(folder);
    results = suite.run(Red.class, Late.class, Missing.class, NoArguments.class, NoDatabase.class);
  }

  @Test
  void theRunHasEachResult() {
    assertThat(Suite.statuses(suite.report()))
        .containsEntry("fails", "failed")
        .containsEntry("givesUp", "skipped")
        .containsEntry("handlerThrows", "failed")
        .containsEntry("handlerWasForgotten", "passed")
        .containsEntry("late", "failed")
        .containsEntry("(after all)", "failed")
        .containsEntry("takesOne", "failed")
        .containsEntry("(class)", "failed")
        .hasSize(17);
    assertThat(suite.report().at("/totals/failed").asInt()).isEqualTo(results.failed().size());
    assertThat(suite.report().at("/apps/0").asText()).startsWith("probe 1.2.3 on Electron ");
  }

  @Test
  void thePictureIsTakenAtTheFailure() throws IOException {
    assertThat(suite.colour("Red/fails")).isEqualTo(0xFF0000);
    assertThat(suite.colour("Red/failsBefore")).isEqualTo(0xFF0000);
    assertThat(suite.colour("Red/passes")).isEqualTo(0xFF0000);
    assertThat(suite.colour("Red/failsAfter")).isEqualTo(0x00FF00);
  }

  @Test
  void aFailurePointsToItsReportAndKeepsItsValues() {
    Path markdown = suite.reports().resolve("Red/fails/report.md");

    assertThat(results.failed().get("fails()"))
        .hasMessageEndingWith("\nReport: " + markdown.toUri())
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            unmet -> assertThat(unmet.getActual().getValue()).isEqualTo("Probe"));
    assertThat(markdown)
        .content(UTF_8)
        .contains(
            "Status: **failed**", "hasText(\"Other\");", "heading \"Probe\"", "(screenshot.png)")
        .doesNotContain("Report: file", "Take a screenshot");
    assertThat(results.failed().get("EvidenceTest$Red"))
        .hasStackTraceContaining("Red/after-all/report.md");
  }

  @Test
  void aPassedTestHasItsSummaryAndTheElementActedOn() {
    JsonNode report = suite.report("Red/passes");

    assertThat(report.path("success").asBoolean()).isTrue();
    assertThat(report.get("error").isNull()).isTrue();
    assertThat(Path.of(report.path("transcriptPath").asText())).isNotEmptyFile();
    assertThat(report.findValuesAsText("markup")).anyMatch(markup -> markup.startsWith("<button"));
  }

  @Test
  void aCaptureThatFailsLeavesTheTestsOwnFailure() {
    assertThat(results.failed().get("y_hides(ElectronApp)"))
        .hasMessageStartingWith("its own failure");
    assertThat(suite.report("Red/y_hides").path("logs").toString()).contains("may be hidden");
  }

  @Test
  void aHandlersFailureFailsItsOwnTest() {
    assertThat(results.failed().get("handlerThrows(ElectronApp)"))
        .hasMessageContaining("wrong question");
  }

  @Test
  void eachTestOfASharedAppHasItsOwnLogLines() {
    assertThat(suite.report("Red/logs-1").path("logs").toString())
        .contains("line of 1")
        .doesNotContain("line of 2");
    assertThat(suite.report("Red/logs-2").path("logs").toString())
        .contains("line of 2")
        .doesNotContain("line of 1");
  }

  @Test
  void failuresAreToldApart() {
    assertThat(Stream.of("Red/fails", "Red/z_crashes", "Missing/neverStarts", "Red/spills-1"))
        .map(test -> suite.report(test).at("/failure/category").asText())
        .containsExactly("assertion", "crash", "infrastructure", "error");
  }

  @Test
  void secretsReachNoFileAndNoFailure() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8))
            .as(file.toString())
            .doesNotContain(TOKEN, "horse");
      }
    }
    assertThat(suite.report("Red/spills-1").path("logs").toString())
        .contains("[hidden] [hidden] 4096");
    assertThat(results.failed().values())
        .filteredOn(
            thrown -> String.valueOf(thrown.getMessage()).startsWith("sent [hidden]\nReport: "))
        .singleElement()
        .isInstanceOf(IllegalStateException.class)
        .satisfies(thrown -> assertThat(thrown.getCause()).hasMessage("[hidden]"));
  }

  private static JsonNode allure(String name) throws IOException {
    try (Stream<Path> files = Files.list(suite.allure())) {
      return files
          .filter(file -> file.toString().endsWith("-result.json"))
          .map(Json::readUserFile)
          .filter(result -> result.path("name").asText().equals(name))
          .findFirst()
          .orElseThrow();
    }
  }

  @Test
  void allureHasStepsAttachmentsAndEnvironment() throws IOException {
    JsonNode result = allure("fails()");

    assertThat(result.path("steps").findValuesAsText("status")).contains("passed", "failed");
    assertThat(result.path("attachments").findValuesAsText("name"))
        .contains("Screenshot", "Transcript", "Summary");
    assertThat(result.findValuesAsText("source"))
        .allMatch(file -> Files.exists(suite.allure().resolve(file)));
    assertThat(suite.allure().resolve("environment.properties")).content().contains("probe 1.2.3");
  }

  @ParameterizedTest
  @CsvSource({
    "fails(), Product: unmet expectation",
    "z_crashes(), Product: crash",
    "neverStarts(), Infrastructure"
  })
  void allureHasOneCategoryForEachFailure(String test, String category) throws IOException {
    JsonNode result = allure(test);

    assertThat(categoriesOf(result, Matcher::matches)).as("Allure 2").containsExactly(category);
    assertThat(categoriesOf(result, Matcher::find)).as("Allure 3").containsExactly(category);
  }

  private static List<String> categoriesOf(JsonNode result, Predicate<Matcher> fits) {
    JsonNode all = Json.readUserFile(suite.allure().resolve("categories.json"));
    assertThat(all.toString()).as("Allure 3 takes no inline flags").doesNotContain("(?s)");
    String trace = result.at("/statusDetails/trace").asText();
    return all.valueStream()
        .filter(
            one -> Json.texts(one.path("matchedStatuses")).contains(result.path("status").asText()))
        .filter(
            one ->
                fits.test(
                    Pattern.compile(one.path("traceRegex").asText(), Pattern.DOTALL)
                        .matcher(trace)))
        .map(one -> one.path("name").asText())
        .toList();
  }

  @Test
  void aReportThatCannotBeWrittenLeavesTheResultAlone(@TempDir Path other) throws IOException {
    Files.writeString(other.resolve("reports"), "a file");
    Files.writeString(other.resolve("allure"), "a file");

    assertThat(new Suite(other).run(Missing.class).onlyFailure())
        .isInstanceOf(LaunchException.class)
        .hasMessageNotContaining("Report:");
  }

  @Test
  void reportsAndAllureCanBeSwitchedOff(@TempDir Path other) {
    new Suite(other)
        .with("cathode.evidence", "off")
        .with("cathode.allure", "false")
        .run(Missing.class);

    assertThat(other).isEmptyDirectory();
  }
}
