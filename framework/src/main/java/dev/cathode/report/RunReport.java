package dev.cathode.report;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A run, or several merged: the content of its {@code report.json}.
 *
 * @param success whether no test failed and no shard is missing
 * @param elapsedMs from the first test's start to the last one's end
 * @param apps the names and versions of the apps under test
 * @param shards those that it holds, such as {@code 2/4}
 * @param missingShards those that a merge was not given, or that were killed
 * @param tests failures first, then by suite and name
 */
public record RunReport(
    int formatVersion,
    boolean success,
    String startedAt,
    long elapsedMs,
    Totals totals,
    List<String> apps,
    Map<String, String> environment,
    Map<String, String> settings,
    List<String> shards,
    List<String> missingShards,
    List<TestResult> tests) {

  /** How many tests have each status. */
  public record Totals(int tests, int failed, int flaky, int passed, int skipped) {}

  static RunReport of(
      RunInfo info, List<String> shards, List<String> missingShards, List<StoredTest> stored) {
    Map<String, List<StoredTest>> byId =
        stored.stream().collect(Collectors.groupingBy(one -> one.test().id()));
    List<TestResult> tests =
        byId.values().stream()
            .map(
                all ->
                    TestResult.of(
                        all.get(0).test(), all.stream().map(StoredTest::attempt).toList()))
            .sorted(
                Comparator.comparing(TestResult::status)
                    .thenComparing(result -> result.test().suite())
                    .thenComparing(result -> result.test().name())
                    .thenComparing(result -> result.test().id()))
            .toList();
    List<Attempt> attempts = stored.stream().map(StoredTest::attempt).toList();
    Instant start =
        attempts.stream()
            .map(RunReport::startOf)
            .min(Comparator.naturalOrder())
            .orElseGet(Instant::now);
    long elapsed =
        attempts.stream()
            .mapToLong(one -> Duration.between(start, startOf(one)).toMillis() + one.elapsedMs())
            .max()
            .orElse(0);
    Totals totals =
        new Totals(
            tests.size(),
            count(tests, Status.FAILED),
            count(tests, Status.FLAKY),
            count(tests, Status.PASSED),
            count(tests, Status.SKIPPED));
    return new RunReport(
        TestReport.FORMAT_VERSION,
        totals.failed == 0 && missingShards.isEmpty(),
        start.toString(),
        elapsed,
        totals,
        attempts.stream().map(Attempt::app).filter(Objects::nonNull).distinct().sorted().toList(),
        info.environment(),
        info.settings(),
        shards,
        missingShards,
        tests);
  }

  private static Instant startOf(Attempt attempt) {
    return Instant.parse(attempt.startedAt());
  }

  private static int count(List<TestResult> tests, Status status) {
    return (int) tests.stream().filter(test -> test.status() == status).count();
  }

  /** Such as {@code 12 tests: 1 failed, 11 passed; shard 2/4 is missing}. */
  public String headline() {
    String counts =
        Stream.of(Status.values())
            .filter(status -> count(tests, status) > 0)
            .map(status -> count(tests, status) + " " + status)
            .collect(Collectors.joining(", "));
    String all =
        tests.isEmpty() ? "No tests" : tests.size() + (tests.size() == 1 ? " test: " : " tests: ");
    String missing =
        missingShards.size() == 1 ? "; shard %s is missing" : "; shards %s are missing";
    return all
        + counts
        + (missingShards.isEmpty() ? "" : missing.formatted(String.join(", ", missingShards)));
  }
}
