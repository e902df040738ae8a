package dev.cathode.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardPlanTest {
  @Property(seed = "1", tries = 300)
  void machinesAgreeOnOneShardForEachGroup(
      @ForAll @IntRange(min = 1, max = 12) int count,
      @ForAll Map<String, @LongRange(max = 100) Long> durations,
      @ForAll String newcomer) {
    TreeMap<String, Long> sorted = new TreeMap<>(durations);
    ShardPlan here = new ShardPlan(count, sorted);
    ShardPlan there = new ShardPlan(count, sorted.descendingMap());

    assertThat(Stream.concat(durations.keySet().stream(), Stream.of(newcomer)))
        .allSatisfy(
            group ->
                assertThat(here.shardOf(group))
                    .isBetween(1, count)
                    .isEqualTo(there.shardOf(group)));
  }

  @Property(seed = "2", tries = 300)
  void loadsDifferByNoMoreThanTheLongestGroup(
      @ForAll @IntRange(min = 1, max = 12) int count,
      @ForAll Map<String, @LongRange(min = 1, max = 60_000) Long> durations) {
    ShardPlan plan = new ShardPlan(count, durations);
    List<Long> loads = new ArrayList<>(Collections.nCopies(count, 0L));
    durations.forEach(
        (group, took) ->
            loads.set(plan.shardOf(group) - 1, loads.get(plan.shardOf(group) - 1) + took));

    assertThat(Collections.max(loads) - Collections.min(loads))
        .isLessThanOrEqualTo(durations.values().stream().max(Long::compare).orElse(0L));
  }

  @Test
  void newGroupsAreSpreadEvenly() {
    ShardPlan plan = new ShardPlan(4, Map.of());

    assertThat(
            IntStream.range(0, 2000)
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        i -> plan.shardOf("Suite#test" + i), Collectors.counting()))
                .values())
        .hasSize(4)
        .allSatisfy(size -> assertThat(size).isBetween(430L, 570L));
  }

  @Test
  void durationsComeFromARunsReportHoweverItWasSaved(@TempDir Path folder) throws IOException {
    Reports run = Runs.open(folder);
    TestReport test = Runs.pass(run, "one");
    run.finish();
    Path saved = folder.resolve("saved.json");
    Files.writeString(
        saved, "\uFEFF" + Files.readString(folder.resolve("report.json")).replace("\n", "\r\n"));

    assertThat(ShardPlan.durationsIn(saved)).isEqualTo(Map.of("Suite#one", test.elapsedMs()));
    assertThatThrownBy(() -> ShardPlan.durationsIn(folder.resolve("Suite/one")))
        .hasMessageContaining("must name the report.json of a whole run");
  }
}
