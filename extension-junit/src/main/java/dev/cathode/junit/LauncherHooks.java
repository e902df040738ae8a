package dev.cathode.junit;

import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.TestExecutionListener;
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

  /** Tells Allure where an execution's results go. */
  public static final class Execution implements TestExecutionListener {
    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
      AllureOutput.begin(plan.getConfigurationParameters()::get);
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
      AllureOutput.end();
    }
  }
}
