package dev.cathode.junit;

import dev.cathode.internal.support.Secrets;
import io.qameta.allure.Allure;
import io.qameta.allure.AllureLifecycle;
import io.qameta.allure.AllureResultsWriter;
import io.qameta.allure.model.StatusDetails;
import io.qameta.allure.model.TestResult;
import io.qameta.allure.model.TestResultContainer;
import java.io.InputStream;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends what Allure writes to the folder of the current execution, or nowhere if it is off. */
final class AllureOutput implements AllureResultsWriter {
  private static final AllureLifecycle LIFECYCLE = new AllureLifecycle(new AllureOutput());

  /** A test may itself run a launcher. */
  private static final Deque<Optional<AllureFolder>> EXECUTIONS = new ConcurrentLinkedDeque<>();

  /** Allure writes a test's result and container on the test's thread, right after the test. */
  private static final ThreadLocal<Secrets> SECRETS =
      ThreadLocal.withInitial(() -> new Secrets(List.of()));

  private AllureOutput() {}

  /** Keeps these out of what Allure itself says of the test that is ending. */
  static void hide(Secrets secrets) {
    SECRETS.set(secrets);
  }

  private static @Nullable String clean(@Nullable String text) {
    return text == null ? null : SECRETS.get().hideIn(text);
  }

  static void install() {
    Allure.setLifecycle(LIFECYCLE);
  }

  static void begin(Function<String, Optional<String>> parameters) {
    EXECUTIONS.push(Harmless.get(() -> AllureFolder.open(parameters)).flatMap(Function.identity()));
  }

  static void end() {
    EXECUTIONS.poll();
  }

  static Optional<AllureFolder> current() {
    return Optional.ofNullable(EXECUTIONS.peek()).flatMap(Function.identity());
  }

  @Override
  public void write(TestResult result) {
    result.setName(clean(result.getName()));
    result.getParameters().forEach(parameter -> parameter.setValue(clean(parameter.getValue())));
    StatusDetails details = result.getStatusDetails();
    if (details != null) {
      details.setMessage(clean(details.getMessage())).setTrace(clean(details.getTrace()));
    }
    write(result.getUuid() + "-result.json", writer -> writer.write(result));
  }

  @Override
  public void write(TestResultContainer container) {
    container.setName(clean(container.getName()));
    write(container.getUuid() + "-container.json", writer -> writer.write(container));
  }

  @Override
  public void write(String source, InputStream attachment) {
    write(source, writer -> writer.write(source, attachment));
  }

  private static void write(String file, Consumer<AllureResultsWriter> writing) {
    current().ifPresent(folder -> Harmless.run(() -> folder.write(file, writing)));
  }
}
