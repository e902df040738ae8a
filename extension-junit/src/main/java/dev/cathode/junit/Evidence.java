package dev.cathode.junit;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.film.Camera;
import dev.cathode.internal.support.Secrets;
import dev.cathode.page.Page;
import dev.cathode.report.Reports;
import dev.cathode.report.TestRecorder;
import dev.cathode.report.TestReport;
import dev.cathode.report.Trial;
import dev.cathode.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** What is gathered about one test. Trouble with a report is told, and never thrown. */
final class Evidence {
  /** What stands before the address of the report in a failure's message. */
  static final String POINTER = "Report: ";

  private final Settings settings;
  private final Optional<AppSlot> slot;
  private final Timeline timeline;
  private final Optional<TestRecorder> recorder;
  private @Nullable Throwable failure;
  private @Nullable Camera camera;

  private Evidence(
      ExtensionContext context,
      Optional<AppSlot> slot,
      BiFunction<Reports, Timeline, TestRecorder> begin) {
    this.settings = Run.of(context).settings();
    this.slot = slot;
    this.timeline = slot.map(AppSlot::timeline).orElseGet(Timeline::new);
    this.recorder =
        Harmless.get(() -> OpenRuns.of(settings).map(reports -> begin.apply(reports, timeline)))
            .flatMap(Function.identity());
  }

  static Evidence ofTest(ExtensionContext test, Optional<AppSlot> slot, Optional<Trial> trial) {
    Evidence evidence =
        new Evidence(
            test,
            slot,
            (reports, timeline) -> TestNames.record(reports, test, trial.isPresent(), timeline));
    evidence.recorder.ifPresent(recorder -> trial.ifPresent(recorder::trial));
    return evidence;
  }

  /** Reports a failure of a class's own code, and gives what to throw. */
  static Throwable outsideTests(
      ExtensionContext context, String when, Optional<AppSlot> shared, Throwable thrown) {
    Supplier<Throwable> report =
        () -> {
          Evidence evidence =
              new Evidence(
                  context,
                  shared,
                  (reports, timeline) -> TestNames.record(reports, context, when, timeline));
          Throwable pointing = evidence.failed(thrown);
          evidence.write(thrown);
          return pointing;
        };
    return shared.map(slot -> slot.whileTaken(report)).orElseGet(report);
  }

  /** Takes JUnit's last word on a test, which may not have started or may have failed late. */
  static void settle(ExtensionContext test, @Nullable Throwable thrown) {
    Harmless.run(
        () -> {
          Evidence written = Run.of(test).unsettled().remove(test.getUniqueId());
          if (written == null && thrown != null) {
            ofTest(test, Optional.empty(), Optional.empty()).write(thrown);
          } else if (written != null && written.failure == null && isFailure(thrown)) {
            written.write(thrown);
          }
        });
  }

  static boolean isFailure(@Nullable Throwable thrown) {
    return thrown != null && !(thrown instanceof TestAbortedException);
  }

  /** The first failure that was seen. */
  Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  /** Starts the filmstrip and the video. */
  void film(Running app) {
    if (recorder.isPresent()) {
      camera = Camera.start(app.driver());
    }
  }

  /** Takes the picture of a test that has not failed so far. */
  void passed() {
    if (failure == null && settings.get(Setting.EVIDENCE).equals("always")) {
      capture(false);
    }
  }

  /**
   * Takes the evidence of a first failure, and gives it with no secrets and the report's address.
   */
  Throwable failed(Throwable thrown) {
    if (!isFailure(thrown)) {
      return thrown;
    }
    if (failure == null) {
      failure = thrown;
      // They are on the timeline already, and would fail the taking of pictures.
      slot.flatMap(AppSlot::running).ifPresent(app -> app.driver().handlerFailures().clear());
      capture(true);
    }
    String pointer = recorder.map(own -> "\n" + POINTER + own.markdown().toUri()).orElse("");
    return Rewritten.copyOf(thrown, new Secrets(timeline.secrets()), pointer);
  }

  private void capture(boolean failed) {
    Optional<Running> app = slot.flatMap(AppSlot::running);
    if (recorder.isPresent() && app.isPresent()) {
      Harmless.run(app.get()::reportChanges);
      Harmless.run(() -> recorder.get().capture(windowsOf(app.get(), failed), failed));
    }
  }

  /** The test's own window comes first. */
  private static List<Page> windowsOf(Running app, boolean all) {
    if (!app.driver().connection().isOpen()) {
      return List.of();
    }
    List<Page> windows =
        new ArrayList<>(app.knownPage().filter(page -> !page.isClosed()).stream().toList());
    if ((all || windows.isEmpty()) && app.app().isAlive() && app.answers()) {
      Optional<Object> own = windows.stream().findFirst().map(Page::cdp);
      app.app().windows().stream()
          .filter(page -> !own.equals(Optional.of(page.cdp())))
          .forEach(windows::add);
      if (windows.isEmpty() && !app.driver().targets().all().isEmpty()) {
        // A short test that took no page has ended before its window was loaded.
        windows.add(app.page());
      }
    }
    return windows;
  }

  /** Ends the filming, while the app is still there. */
  void cut() {
    if (camera != null) {
      camera.stop(failure != null);
    }
  }

  /** Writes the report, and hands it to Allure; {@code thrown} is how JUnit says the test ended. */
  void finish(@Nullable Throwable thrown) {
    write(thrown)
        .ifPresent(
            report ->
                Harmless.run(
                    () -> AllureSteps.add(report, new Secrets(timeline.secrets()), settings)));
  }

  /** Writes the report. */
  Optional<TestReport> write(@Nullable Throwable thrown) {
    if (isFailure(thrown)) {
      failure = thrown;
    }
    return recorder.flatMap(
        own -> {
          slot.flatMap(AppSlot::description).ifPresent(own::app);
          return Harmless.get(
              () ->
                  failure == null && thrown != null
                      ? own.skip(String.valueOf(thrown.getMessage()))
                      : own.finish(failure));
        });
  }
}
