package dev.cathode.app;

import dev.cathode.LaunchException;
import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Waits for a launched app to come up, and says why if it does not. */
final class Startup {

  private final AppProcess process;
  private final Inspector inspector;
  private final Driver driver;
  private final ConsoleLog console;
  private @Nullable Deadline recovery;

  Startup(AppProcess process, Inspector inspector, ConsoleLog console) {
    this.process = process;
    this.inspector = inspector;
    this.driver = inspector.driver();
    this.console = console;
  }

  void await(BooleanSupplier isUp, Deadline deadline) {
    driver
        .waiter()
        .until(
            deadline,
            () -> {
              process.requireStarting();
              if (!driver.connection().isOpen()) {
                throw process.lostAtStart();
              }
              if (inspector.isStarting()) {
                throw new NotYet(
                    "its main process had not reached the app's code. Try withoutMainProcess().");
              }
              if (!isUp.getAsBoolean()) {
                uncaughtError().ifPresent(this::awaitRecovery);
                throw new NotYet(
                    "it had opened no window. If it starts with none, launch it withoutWindow().");
              }
              return true;
            },
            last -> {
              throw uncaughtError().map(this::threw).orElseGet(() -> timedOut(deadline, last));
            });
  }

  private Optional<String> uncaughtError() {
    return console.firstUncaught().map(ConsoleMessage::text);
  }

  /** Electron keeps running after such an error, which may or may not have cost it its window. */
  private void awaitRecovery(String error) {
    if (recovery == null) {
      recovery = Deadline.after(driver.actionTimeout());
    }
    if (recovery.hasPassed()) {
      throw threw(error);
    }
  }

  private LaunchException threw(String error) {
    return process.notStarted("It opened no window after its main process threw " + error);
  }

  private LaunchException timedOut(Deadline deadline, NotYet last) {
    Reply ping = driver.connection().root().post("Browser.getVersion", Map.of());
    String seen =
        inspector.isStarting() || ping.endsBy(Deadline.after(Deadline.SIGN_OF_LIFE))
            ? last.seen()
            : "it did not answer over the DevTools protocol. It is frozen, or busy in a script.";
    return process.notStarted("After " + deadline + " " + seen);
  }
}
