package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Step;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The app that misbehaves on request, and the means to watch and signal its processes. */
final class Moody {
  static final Path APP = Path.of("src/test/resources/apps/moody").toAbsolutePath();

  private Moody() {}

  static LaunchOptions that(String mood) {
    return LaunchOptions.app(APP).withEnv("MOOD", mood);
  }

  static Path electron() {
    return ElectronRuntime.forApp(APP, Settings.fromSystem());
  }

  static Settings impatient(String timeout) {
    return Settings.fromSystem().with("cathode.timeout." + timeout, "2s");
  }

  static List<ProcessHandle> treeOf(long pid) {
    ProcessHandle root = ProcessHandle.of(pid).orElseThrow();
    return Stream.concat(Stream.of(root), root.descendants()).toList();
  }

  /** A process that has ended but that nobody has collected yet has no command any more. */
  static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  static void signal(String name, long pid) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " -- " + pid).start().waitFor())
        .isZero();
  }

  static List<String> logOf(Timeline timeline) {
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

  static Path script(Path folder, String body) throws IOException {
    Path script =
        Files.writeString(
            Files.createTempFile(folder, "start", ".sh"), "#!/bin/sh\n" + body + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }
}
