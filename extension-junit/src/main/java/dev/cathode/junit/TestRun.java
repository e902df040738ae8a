package dev.cathode.junit;

import dev.cathode.CathodeException;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One test's use of its app. */
final class TestRun {
  private final ExtensionContext context;
  private final AppSlot slot;

  private TestRun(ExtensionContext context, AppSlot slot) {
    this.context = context;
    this.slot = slot;
  }

  /** Waits for the app to be free, and holds it until {@link #end}. */
  static TestRun begin(ExtensionContext context, AppSlot slot) {
    if (of(context).isPresent()) {
      throw new CathodeException(
          "Two apps are declared for this test. Use either an annotation or one registered CathodeExtension; launch any further app with ElectronApp.launch.");
    }
    slot.take();
    TestRun test = new TestRun(context, slot);
    context.getStore(Stored.NAMESPACE).put(TestRun.class, test);
    return test;
  }

  static Optional<TestRun> of(ExtensionContext context) {
    return Optional.ofNullable(
        context.getStore(Stored.NAMESPACE).get(TestRun.class, TestRun.class));
  }

  /** Makes the app ready and fills the fields, static ones too, since it may be a new app. */
  void prepare() {
    Running running = slot.ready();
    Fields fields = Run.of(context).fields();
    for (Object instance : context.getRequiredTestInstances().getAllInstances()) {
      if (slot.recipe().isolation() != Isolation.TEST) {
        fields.fill(fields.ofClass(instance.getClass()), slot, running);
      }
    }
    fields.fill(fields.ofInstances(context), slot, running);
  }

  Object resolve(Handle handle) {
    return handle.from(slot, slot.running().orElseThrow());
  }

  void end() {
    context.getStore(Stored.NAMESPACE).remove(TestRun.class);
    try {
      if (context.getExecutionException().isPresent()) {
        KeepOpen.afterFailure(context.getDisplayName(), slot);
      }
      slot.testEnded();
    } finally {
      slot.timeline().drain();
      slot.release();
    }
  }
}
