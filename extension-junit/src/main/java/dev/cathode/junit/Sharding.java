package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.config.Shard;
import dev.cathode.report.ShardPlan;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Leaves only the tests of {@code cathode.shard} in a discovery, whether they use Cathode or not.
 */
final class Sharding {
  /** A filter is told nothing of the request, but runs on the thread that has just read it. */
  private static final ThreadLocal<Optional<Predicate<String>>> IS_OURS =
      ThreadLocal.withInitial(Optional::empty);

  /** Read once, since the run may replace the file, and Surefire discovers class by class. */
  private static final Map<Settings, ShardPlan> PLANS = new ConcurrentHashMap<>();

  private Sharding() {}

  /** Reads the shard from the request. */
  public static final class Reader implements LauncherDiscoveryListener {
    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
      if (isListingClassesForForks()) {
        IS_OURS.remove();
        return;
      }
      Function<String, Optional<String>> parameters = request.getConfigurationParameters()::get;
      Settings settings =
          Parameters.only(parameters, Setting.SHARD, Setting.SHARD_DURATIONS, Setting.REPORTS);
      IS_OURS.set(settings.find(Setting.SHARD).map(shard -> membership(shard, settings)));
      if (IS_OURS.get().isPresent()) {
        // A shard that gets no test has a report too, or a merge would miss it.
        Harmless.get(() -> OpenRuns.of(Parameters.settings(parameters)));
      }
    }
  }

  /**
   * Surefire does that in Maven's own JVM, which has neither the folder nor the properties of the
   * tests. So the choice and the report are left to the forks.
   */
  private static boolean isListingClassesForForks() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith("ForkStarter")));
  }

  private static Predicate<String> membership(Shard shard, Settings settings) {
    ShardPlan plan =
        PLANS.computeIfAbsent(settings, key -> new ShardPlan(shard.count(), durations(key)));
    return group -> plan.shardOf(group) == shard.index();
  }

  private static Map<String, Long> durations(Settings settings) {
    Optional<Path> file =
        settings.find(Setting.SHARD_DURATIONS).map(path -> path.toAbsolutePath().normalize());
    if (file.isPresent()
        && file.get().startsWith(settings.get(Setting.REPORTS).toAbsolutePath().normalize())) {
      throw new CathodeException(
          "%s is %s, which this run would replace. Copy it out of the reports' folder first."
              .formatted(Setting.SHARD_DURATIONS, file.get()));
    }
    return file.map(ShardPlan::durationsIn).orElse(Map.of());
  }

  /** Drops the tests of other shards. */
  public static final class Filter implements PostDiscoveryFilter {
    @Override
    public FilterResult apply(TestDescriptor test) {
      return FilterResult.includedIf(
          IS_OURS.get().map(ours -> ours.test(groupOf(test))).orElse(true));
    }
  }

  private static String groupOf(TestDescriptor test) {
    return test.getSource().orElse(null) instanceof MethodSource method
        ? ShardGroups.of(method.getJavaClass(), method.getMethodName())
        : test.getUniqueId().toString();
  }
}
