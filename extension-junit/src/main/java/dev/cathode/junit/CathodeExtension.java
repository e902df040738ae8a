package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.app.LaunchOptions;
import dev.cathode.vscode.VsCodeOptions;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestWatcher;
import org.opentest4j.TestAbortedException;

/**
 * The extension behind {@link ElectronTest} and {@link VsCodeTest}. Register it yourself where the
 * options must be computed:
 *
 * <pre>{@code
 * @RegisterExtension
 * static final CathodeExtension APP =
 *     CathodeExtension.electron(launch -> LaunchOptions.app(build()).withEnv("API", server.url()))
 *         .withIsolation(Isolation.CLASS);
 * }</pre>
 *
 * <p>It is immutable. The options' timeline is replaced by the test's.
 */
public final class CathodeExtension
    implements BeforeAllCallback,
        BeforeEachCallback,
        AfterEachCallback,
        AfterTestExecutionCallback,
        TestExecutionExceptionHandler,
        LifecycleMethodExecutionExceptionHandler,
        TestWatcher,
        ParameterResolver,
        InvocationInterceptor {
  private final @Nullable Recipe recipe;
  private final Slots slots;

  /** For the annotations. */
  CathodeExtension() {
    this(null);
  }

  private CathodeExtension(@Nullable Recipe recipe) {
    this.recipe = recipe;
    this.slots = new Slots(recipe);
  }

  /** Launches an Electron app. Under {@link Isolation#RUN}, equal options share one. */
  public static CathodeExtension electron(LaunchOptions options) {
    return new CathodeExtension(Recipe.electron(options, launch -> options));
  }

  /** Launches an Electron app with options that are computed anew for each launch. */
  public static CathodeExtension electron(Function<LaunchContext, LaunchOptions> options) {
    return new CathodeExtension(Recipe.electron(options, options));
  }

  /** Launches VS Code. Under {@link Isolation#RUN}, equal options share one. */
  public static CathodeExtension vsCode(VsCodeOptions options) {
    return new CathodeExtension(Recipe.vsCode(options, launch -> options));
  }

  /** Launches VS Code with options that are computed anew for each launch. */
  public static CathodeExtension vsCode(Function<LaunchContext, VsCodeOptions> options) {
    return new CathodeExtension(Recipe.vsCode(options, options));
  }

  /** A copy whose tests share their app. It must then be registered in a static field. */
  public CathodeExtension withIsolation(Isolation isolation) {
    return new CathodeExtension(Objects.requireNonNull(recipe).sharedBy(isolation));
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    slots.enterClass(context);
    try {
      fillBeforeAll(context);
    } catch (RuntimeException | AssertionError e) {
      throw ExceptionUtils.asRuntimeException(failedOutsideTests(context, "before all", e));
    }
  }

  private void fillBeforeAll(ExtensionContext context) {
    Fields fields = Run.of(context).fields();
    List<Fields.Wanted> wanted = new ArrayList<>(fields.ofClass(context.getRequiredTestClass()));
    Optional<AppSlot> shared = slots.shared(context);
    if (shared.isEmpty()) {
      if (!wanted.isEmpty()) {
        throw wanted
            .get(0)
            .handle()
            .notShared("The static field " + wanted.get(0).field().getName());
      }
      return;
    }
    wanted.addAll(fields.ofInstances(context));
    if (!wanted.isEmpty()) {
      AppSlot slot = shared.get();
      slot.whileTaken(
          () -> {
            fields.fill(wanted, slot, slot.ready());
            return true;
          });
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    TestRun.begin(context, slots.forTest(context)).prepare();
  }

  @Override
  public void afterTestExecution(ExtensionContext context) {
    TestRun.of(context).ifPresent(TestRun::bodyEnded);
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    throw TestRun.of(context).map(test -> test.failed(thrown)).orElse(thrown);
  }

  @Override
  public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    handleTestExecutionException(context, thrown);
  }

  @Override
  public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    handleTestExecutionException(context, thrown);
  }

  @Override
  public void handleBeforeAllMethodExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    throw failedOutsideTests(context, "before all", thrown);
  }

  @Override
  public void handleAfterAllMethodExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    throw failedOutsideTests(context, "after all", thrown);
  }

  private Throwable failedOutsideTests(ExtensionContext context, String when, Throwable thrown) {
    try {
      return Evidence.outsideTests(context, when, slots.shared(context), thrown);
    } catch (CathodeException badSettings) {
      return thrown;
    }
  }

  @Override
  public void testSuccessful(ExtensionContext context) {
    Evidence.settle(context, null);
  }

  @Override
  public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
    Evidence.settle(context, cause);
  }

  @Override
  public void testAborted(ExtensionContext context, @Nullable Throwable cause) {
    Evidence.settle(context, cause);
  }

  @Override
  public void testDisabled(ExtensionContext context, Optional<String> reason) {
    Evidence.settle(context, new TestAbortedException(reason.orElse("It is disabled.")));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    TestRun.of(context).ifPresent(TestRun::end);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return Handle.of(parameter).isPresent();
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Handle handle = Handle.of(parameter).orElseThrow();
    Optional<TestRun> test = TestRun.of(context);
    if (test.isPresent()) {
      return test.get().resolve(handle);
    }
    String where =
        parameter.getDeclaringExecutable() instanceof Method method
            ? method.getName() + "()"
            : "The constructor";
    AppSlot slot = slots.shared(context).orElseThrow(() -> handle.notShared(where));
    return slot.whileTaken(() -> handle.from(slot, slot.ready()));
  }

  @Override
  public <T> T interceptTestClassConstructor(
      Invocation<T> invocation,
      ReflectiveInvocationContext<Constructor<T>> constructor,
      ExtensionContext context)
      throws Throwable {
    return constructor.getArguments().isEmpty() ? invocation.proceed() : alone(invocation, context);
  }

  @Override
  public void interceptBeforeAllMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    alone(invocation, context);
  }

  @Override
  public void interceptAfterAllMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    alone(invocation, context);
  }

  /** Code outside a test may use a shared app too, so it waits its turn like a test. */
  private <T extends @Nullable Object> T alone(Invocation<T> invocation, ExtensionContext context)
      throws Throwable {
    Optional<AppSlot> shared = slots.shared(context);
    shared.ifPresent(AppSlot::take);
    try {
      return invocation.proceed();
    } finally {
      shared.ifPresent(AppSlot::release);
    }
  }

  @Override
  public void interceptDynamicTest(
      Invocation<@Nullable Void> invocation,
      DynamicTestInvocationContext test,
      ExtensionContext context)
      throws Throwable {
    TestRun.of(context).orElseThrow().dynamic(context, invocation);
  }
}
