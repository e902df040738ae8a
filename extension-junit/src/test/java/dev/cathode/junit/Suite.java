package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs test classes through JUnit's launcher, as a build would, with reports in one folder. */
final class Suite {
  static final String APP = "src/test/resources/apps/probe";

  private final Map<String, String> parameters = new HashMap<>();
  private final Path folder;

  Suite(Path folder) {
    this.folder = folder;
    with("cathode.reports", reports().toString());
    with("allure.results.directory", allure().toString());
    with("cathode.run", UUID.randomUUID().toString());
    with("cathode.github", "false");
    with("cathode.allure", "true");
  }

  Path reports() {
    return folder.resolve("reports");
  }

  Path allure() {
    return folder.resolve("allure");
  }

  /** The run's JSON. */
  JsonNode report() {
    return Json.readUserFile(reports().resolve("report.json"));
  }

  /** The JSON of the test in a folder such as {@code Red/fails}. */
  JsonNode report(String test) {
    return Json.readUserFile(reports().resolve(test).resolve("report.json"));
  }

  /** The status of each test of a run, by name. */
  static Map<String, String> statuses(JsonNode run) {
    return run.path("tests")
        .valueStream()
        .collect(
            Collectors.toMap(
                test -> test.at("/test/name").asText(), test -> test.path("status").asText()));
  }

  /** The colour in the lower right of a test's screenshot, as RGB. */
  int colour(String test) throws IOException {
    BufferedImage image = ImageIO.read(new File(report(test).path("screenshotPath").asText()));
    return image.getRGB(image.getWidth() - 20, image.getHeight() - 20) & 0xFFFFFF;
  }

  Suite with(String key, String value) {
    parameters.put(key, value);
    return this;
  }

  Suite inParallel() {
    return with("junit.jupiter.execution.parallel.enabled", "true")
        .with("junit.jupiter.execution.parallel.mode.default", "concurrent")
        .with("junit.jupiter.execution.parallel.config.strategy", "fixed")
        .with("junit.jupiter.execution.parallel.config.fixed.parallelism", "2");
  }

  /** The display names of the tests that passed, and what the other tests and containers threw. */
  record Results(List<String> passed, Map<String, Throwable> failed, List<String> aborted) {
    void allPassed(int count) {
      assertThat(failed).isEmpty();
      assertThat(passed).hasSize(count);
    }

    Throwable onlyFailure() {
      assertThat(failed).hasSize(1);
      return failed.values().iterator().next();
    }
  }

  Results run(Class<?>... classes) {
    Results results =
        new Results(
            new CopyOnWriteArrayList<>(), new ConcurrentHashMap<>(), new CopyOnWriteArrayList<>());
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(Stream.of(classes).map(DiscoverySelectors::selectClass).toList())
                .configurationParameters(parameters)
                .build(),
            new TestExecutionListener() {
              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                String name = test.getDisplayName();
                switch (result.getStatus()) {
                  case FAILED -> results.failed.put(name, result.getThrowable().orElseThrow());
                  case ABORTED -> results.aborted.add(name);
                  case SUCCESSFUL -> {
                    if (test.isTest()) {
                      results.passed.add(name);
                    }
                  }
                }
              }
            });
    return results;
  }
}
