package dev.cathode.junit;

import java.util.Optional;
import java.util.function.Function;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** What JUnit's launcher finds as services, for the work that is wider than any one test. */
final class LauncherHooks {
  private LauncherHooks() {}

  /** Writes the run's reports when the launcher is done. */
  public static final class Session implements LauncherSessionListener {
    /** The launcher creates this before Allure's listener, which keeps the lifecycle it finds. */
    public Session() {
      AllureOutput.install();
    }

    @Override
    public void launcherSessionClosed(LauncherSession session) {
      OpenRuns.finishAll();
    }
  }

  /** Tells Allure where an execution's results go, and sees the failures that are of no test. */
  public static final class Execution implements TestExecutionListener {
    private volatile Function<String, Optional<String>> parameters = key -> Optional.empty();

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
      parameters = plan.getConfigurationParameters()::get;
      AllureOutput.begin(parameters);
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
      if (!node.isTest() && result.getStatus() == TestExecutionResult.Status.FAILED) {
        result
            .getThrowable()
            .ifPresent(
                thrown -> Harmless.run(() -> ContainerFailures.report(node, thrown, parameters)));
      }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
      AllureOutput.end();
    }
  }
}
