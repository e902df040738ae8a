package dev.cathode.junit;

import dev.cathode.CathodeException;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;
import org.junit.platform.commons.support.AnnotationSupport;

/** One test's use of its app. */
final class TestRun {
  private final ExtensionContext context;
  private final AppSlot slot;
  private final Optional<TrialRound> round;
  private final boolean isFactory;

  /** A factory has a report of its own only if it fails; else its dynamic tests have them. */
  private @Nullable Evidence evidence;

  private TestRun(ExtensionContext context, AppSlot slot) {
    this.context = context;
    this.slot = slot;
    this.round = TrialRound.of(context);
    this.isFactory = AnnotationSupport.isAnnotated(context.getElement(), TestFactory.class);
  }

  /** Waits for the app to be free, and holds it until {@link #end}. */
  static TestRun begin(ExtensionContext context, AppSlot slot) {
    if (of(context).isPresent()) {
      throw new CathodeException(
          "Two apps are declared for this test. Use either an annotation or one registered CathodeExtension; launch any further app with ElectronApp.launch.");
    }
    TestRun test = new TestRun(context, slot);
    if (test.round.isPresent() && !slot.recipe().restoresWorkspace()) {
      throw new CathodeException(
          "@Trials needs a fresh workspace for each trial, so it cannot be used with inPlace = true.");
    }
    slot.take();
    context.getStore(Stored.NAMESPACE).put(TestRun.class, test);
    return test;
  }

  static Optional<TestRun> of(ExtensionContext context) {
    return Optional.ofNullable(
        context.getStore(Stored.NAMESPACE).get(TestRun.class, TestRun.class));
  }

  private Evidence evidence() {
    if (evidence == null) {
      evidence = Evidence.ofTest(context, Optional.of(slot), round.map(TrialRound::next));
    }
    return evidence;
  }

  /** Makes the app ready and fills the fields, static ones too, since it may be a new app. */
  void prepare() {
    Optional<Evidence> own = isFactory ? Optional.empty() : Optional.of(evidence());
    if (round.isPresent()) {
      slot.requireFresh();
    }
    reporting(
        () -> {
          Running running = slot.ready();
          own.ifPresent(found -> found.film(running));
          Fields fields = Run.of(context).fields();
          if (slot.recipe().isolation() != Isolation.TEST) {
            for (Object instance : context.getRequiredTestInstances().getAllInstances()) {
              fields.fill(fields.ofClass(instance.getClass()), slot, running);
            }
          }
          fields.fill(fields.ofInstances(context), slot, running);
        });
  }

  Object resolve(Handle handle) {
    return handle.from(slot, slot.running().orElseThrow());
  }

  /** Gives what to throw for a failure. That of a trial only aborts it: the round decides. */
  Throwable failed(Throwable thrown) {
    Throwable pointing = evidence().failed(thrown);
    return round.isPresent() && Evidence.isFailure(thrown)
        ? round.get().excuse(pointing)
        : pointing;
  }

  /** Called after the test method, before any {@code @AfterEach} changes the window. */
  void bodyEnded() {
    if (context.getExecutionException().isEmpty() && !isFactory) {
      reporting(this::throwHandlerFailure);
      evidence().passed();
    }
  }

  /** Runs a dynamic test. They share their factory's app, so they take turns. */
  synchronized void dynamic(ExtensionContext test, Invocation<@Nullable Void> body)
      throws Throwable {
    Evidence own = Evidence.ofTest(test, Optional.of(slot), Optional.empty());
    Throwable failure = null;
    try {
      slot.running().ifPresent(own::film);
      body.proceed();
      throwHandlerFailure();
      own.passed();
    } catch (Throwable thrown) {
      failure = own.failed(thrown);
      throw failure;
    } finally {
      own.cut();
      own.finish(failure);
    }
  }

  void end() {
    context.getStore(Stored.NAMESPACE).remove(TestRun.class);
    Throwable thrown = context.getExecutionException().orElse(null);
    try {
      reporting(this::leave);
    } catch (Throwable late) {
      thrown = Evidence.isFailure(thrown) ? thrown : late;
      throw late;
    } finally {
      report(thrown);
      slot.timeline().drain();
      slot.release();
    }
  }

  private void leave() {
    try {
      Throwable thrown = context.getExecutionException().orElse(null);
      if (thrown == null) {
        throwHandlerFailure();
      } else if (Evidence.isFailure(thrown) && evidence().failure().isEmpty()) {
        // It came from another extension, past the exception handlers.
        evidence().failed(thrown);
      }
    } finally {
      if (evidence != null) {
        evidence.cut();
        if (evidence.failure().isPresent() && KeepOpen.isWanted(slot)) {
          evidence.write(evidence.failure().get());
          KeepOpen.afterFailure(context.getDisplayName(), slot);
        }
      }
      slot.testEnded();
    }
  }

  private void report(@Nullable Throwable thrown) {
    if (evidence != null) {
      Evidence own = evidence;
      own.finish(thrown);
      round.ifPresent(trials -> trials.count(own.failure(), thrown != null));
      if (!isFactory) {
        Run.of(context).unsettled().put(context.getUniqueId(), own);
      }
    }
  }

  /** Throws what a dialog or route handler threw, if no step has done so. */
  private void throwHandlerFailure() {
    slot.running().ifPresent(app -> app.driver().throwHandlerFailure());
  }

  /** JUnit hands no failure of a callback to the exception handlers. */
  private void reporting(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | AssertionError e) {
      throw ExceptionUtils.asRuntimeException(failed(e));
    }
  }
}
