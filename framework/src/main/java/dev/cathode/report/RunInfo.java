package dev.cathode.report;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.config.Shard;
import dev.cathode.internal.support.VersionedFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a run from its start: the content of {@code run.json}.
 *
 * @param shard such as {@code 2/4}
 */
record RunInfo(
    int formatVersion,
    String run,
    @Nullable String shard,
    Map<String, String> environment,
    Map<String, String> settings) {
  static final String FILE = "run.json";

  static RunInfo of(String run, Settings settings) {
    return new RunInfo(
        TestReport.FORMAT_VERSION,
        run,
        settings.find(Setting.SHARD).map(Shard::toString).orElse(null),
        new TreeMap<>(
            Map.of(
                "java",
                System.getProperty("java.version"),
                "system",
                System.getProperty("os.name") + " " + System.getProperty("os.arch"))),
        settings.inForce());
  }

  static RunInfo in(Path folder) {
    return VersionedFile.read(
        folder.resolve(FILE), "description of a run", TestReport.FORMAT_VERSION, RunInfo.class);
  }
}
