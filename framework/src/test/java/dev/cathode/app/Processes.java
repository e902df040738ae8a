package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.timeline.Entry;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Step;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The means to start, watch and signal a test's own processes. */
public final class Processes {
  private Processes() {}

  public static List<ProcessHandle> treeOf(long pid) {
    ProcessHandle root = ProcessHandle.of(pid).orElseThrow();
    return Stream.concat(Stream.of(root), root.descendants()).toList();
  }

  /** A process that has ended but that nobody has collected yet has no command any more. */
  public static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  public static void signal(String name, long pid) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " -- " + pid).start().waitFor())
        .isZero();
  }

  /** Runs a class in another JVM. */
  public static Process startJvm(Class<?> main, Map<String, String> environment, String... args)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            // A group of its own that minds INT, as a terminal gives a command.
            "setsid",
            "env",
            "--default-signal=INT",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    builder.command().addAll(List.of(args));
    builder.environment().putAll(environment);
    return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  public static List<String> logOf(Timeline timeline) {
    List<String> lines = new ArrayList<>();
    collect(timeline.entries(), lines);
    return lines;
  }

  private static void collect(List<Entry> entries, List<String> lines) {
    for (Entry entry : entries) {
      if (entry instanceof LogLine line) {
        lines.add(line.text());
      } else if (entry instanceof Step step) {
        collect(step.children(), lines);
      }
    }
  }
}
