package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.internal.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Gives each group of tests its shard. The answer depends only on the group's name and the earlier
 * durations, so machines agree without seeing each other or the whole suite.
 */
public final class ShardPlan {
  private final int count;
  private final Map<String, Integer> balanced = new HashMap<>();

  /** Deals out the known groups, the longest first, each to the shard with the least so far. */
  public ShardPlan(int count, Map<String, Long> durations) {
    this.count = count;
    long[] loads = new long[count];
    durations.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
        .forEachOrdered(
            group -> {
              int least = 0;
              for (int i = 1; i < count; i++) {
                least = loads[i] < loads[least] ? i : least;
              }
              loads[least] += Math.max(1, group.getValue());
              balanced.put(group.getKey(), least + 1);
            });
  }

  /**
   * The time that each group took, from a run's {@code report.json} or its folder.
   *
   * @throws CathodeException if that is not a run's report
   */
  public static Map<String, Long> durationsIn(Path report) {
    Path file = Files.isDirectory(report) ? report.resolve(TestFolder.JSON) : report;
    JsonNode json = Json.readUserFile(file);
    if (json.path("formatVersion").asInt() != TestReport.FORMAT_VERSION
        || !json.path("tests").isArray()) {
      throw new CathodeException(
          "%s must name the report.json of a whole run, with \"formatVersion\": %s and \"tests\", but %s is not one."
              .formatted(Setting.SHARD_DURATIONS, TestReport.FORMAT_VERSION, file));
    }
    Map<String, Long> durations = new HashMap<>();
    for (JsonNode test : json.path("tests")) {
      durations.merge(test.at("/test/group").asText(), test.path("elapsedMs").asLong(), Long::sum);
    }
    return durations;
  }

  /** The shard of a group, counted from 1. One with no earlier duration goes by its name. */
  public int shardOf(String group) {
    Integer known = balanced.get(group);
    return known != null
        ? known
        : 1 + Math.floorMod(UUID.nameUUIDFromBytes(group.getBytes(UTF_8)).hashCode(), count);
  }
}
