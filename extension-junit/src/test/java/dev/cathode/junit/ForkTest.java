package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.report.Reports;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A run that is shared with a JVM of little memory, which is then killed. */
@Tag("app")
class ForkTest {
  private static final String KEY = "key-5d20e9b1";
  private static final String TOKEN = "tok-77c3a0f4";

  @TempDir Path folder;

  @ElectronTest(app = Suite.APP, isolation = Isolation.CLASS)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Fork {
    @Test
    void a_takesTenThousandSteps(Page page) {
      Locator heading = page.locator("h1");
      for (int i = 0; i < 10_000; i++) {
        assertThat(heading).hasText("Probe");
      }
    }

    @Test
    void b_waitsForTheOtherJvm(Page page) throws IOException {
      page.evaluate("(...all) => console.log(all.join(' and '))", KEY, TOKEN);
      System.out.println("waiting");
      System.in.read();
    }

    @Test
    void c_neverEnds() throws IOException {
      System.out.println("stuck");
      System.in.read();
    }

    public static void main(String[] args) {
      new Suite(Path.of(args[0])).with("cathode.run", "").run(Fork.class);
    }
  }

  @ElectronTest(app = "apps/missing")
  static class Here {
    @Test
    void neverStarts() {}
  }

  private Process fork() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx128m",
            "-XX:TieredStopAtLevel=1",
            "-Dservice.token=" + TOKEN,
            "-cp",
            System.getProperty("java.class.path"),
            Fork.class.getName(),
            folder.toString());
    builder.environment().put("SERVICE_API_KEY", KEY);
    return builder.redirectErrorStream(true).start();
  }

  private static void readUpTo(String awaited, BufferedReader output) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line = output.readLine(); !awaited.equals(line); line = output.readLine()) {
      assertThat(line).as("the fork's output after %s", lines).isNotNull();
      lines.add(line);
    }
  }

  @Test
  void itsFinishedTestsAreInTheOneRunReport() throws IOException, InterruptedException {
    Suite suite = new Suite(folder).with("cathode.run", "");
    Process fork = fork();
    try (BufferedReader output = fork.inputReader(UTF_8)) {
      readUpTo("waiting", output);
      suite.run(Here.class);
      assertThat(Suite.statuses(suite.report()))
          .isEqualTo(Map.of("a_takesTenThousandSteps", "passed", "neverStarts", "failed"));

      fork.getOutputStream().write(0);
      fork.getOutputStream().flush();
      readUpTo("stuck", output);
    } finally {
      fork.destroyForcibly().waitFor();
    }

    assertThat(Reports.merge(List.of(suite.reports()), suite.reports()).headline())
        .isEqualTo("3 tests: 1 failed, 2 passed");
    assertThat(suite.report("Fork/a_takesTenThousandSteps").path("steps").size())
        .isGreaterThanOrEqualTo(10_000);
    assertThat(suite.report("Fork/b_waitsForTheOtherJvm").path("logs").toString())
        .contains("[hidden] and [hidden]");
  }
}
