package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** The latest log, exported by the command and compiled. */
final class Exported {
  private final Path folder;
  private final Path file;

  Exported(Shell shell) {
    folder = shell.home();
    file = folder.resolve("src/test/java/drafts/DraftTest.java");
    shell.run("export", "--output", file, "--module", ".").ok();
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            messages,
            messages,
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            folder.toString(),
            file.toString());
    assertThat(messages.toString(UTF_8)).isEmpty();
  }

  String source() throws IOException {
    return Files.readString(file);
  }

  void passes() throws Exception {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(DiscoverySelectors.selectClass(loader.loadClass("drafts.DraftTest")))
                  .configurationParameters(
                      Map.of(
                          "cathode.reports",
                          folder.resolve("reports").toString(),
                          "cathode.allure",
                          "false",
                          "cathode.shard",
                          " "))
                  .build(),
              listener);
    }
    assertThat(listener.getSummary().getFailures())
        .as(source())
        .map(TestExecutionSummary.Failure::getException)
        .isEmpty();
    assertThat(listener.getSummary().getTestsSucceededCount()).isOne();
  }
}
