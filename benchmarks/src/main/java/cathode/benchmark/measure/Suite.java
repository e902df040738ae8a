package cathode.benchmark.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.cathode.junit.ElectronTest;
import dev.cathode.junit.VsCodeTest;
import java.io.PrintWriter;
import java.util.List;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs one JUnit test class, as a build tool's forked JVM does. */
public final class Suite {
  private Suite() {}

  public static Jvm inNewJvm(Class<?> tests, String... jvmOptions) {
    return new Jvm(List.of(jvmOptions), Suite.class, List.of(tests.getName()));
  }

  public static void main(String[] args) throws ClassNotFoundException {
    Class<?> tests = Class.forName(args[0]);
    // A peer's suite would not have Cathode's listeners on its class path, and must not pay for
    // them.
    boolean ours =
        tests.isAnnotationPresent(ElectronTest.class)
            || tests.isAnnotationPresent(VsCodeTest.class);
    SummaryGeneratingListener results = new SummaryGeneratingListener();
    LauncherFactory.create(
            LauncherConfig.builder()
                .enableLauncherSessionListenerAutoRegistration(ours)
                .enableLauncherDiscoveryListenerAutoRegistration(ours)
                .enablePostDiscoveryFilterAutoRegistration(ours)
                .enableTestExecutionListenerAutoRegistration(ours)
                .build())
        .execute(
            LauncherDiscoveryRequestBuilder.request().selectors(selectClass(tests)).build(),
            results);
    var summary = results.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, UTF_8), 20);
    System.exit(
        summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0 ? 0 : 1);
  }
}
