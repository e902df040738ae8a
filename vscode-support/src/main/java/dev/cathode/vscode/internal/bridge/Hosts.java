package dev.cathode.vscode.internal.bridge;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The extension hosts that have connected. The oldest one belongs to the window under test; a
 * further one is its successor, or belongs to a window that was opened beside it.
 */
final class Hosts {
  private final Waiter waiter = new Waiter(Duration.ZERO);
  private final Deque<HostConnection> inUse = new ArrayDeque<>();

  synchronized void add(HostConnection host) {
    inUse.add(host);
    waiter.wake();
  }

  synchronized void remove(HostConnection host) {
    inUse.remove(host);
    waiter.wake();
  }

  synchronized Optional<HostConnection> current() {
    return Optional.ofNullable(inUse.peekFirst());
  }

  /** Waits for a host other than {@code former}. The check throws if the editor has died. */
  HostConnection await(
      @Nullable HostConnection former,
      Deadline deadline,
      Runnable requireEditor,
      Supplier<String> findings) {
    return waiter.until(
        deadline,
        () -> {
          Optional<HostConnection> host = successorOf(former);
          if (host.isEmpty()) {
            requireEditor.run();
          }
          return host.orElseThrow(() -> new NotYet("the extension host had not connected"));
        },
        last -> {
          throw new CathodeException(
              "VS Code's extension host did not "
                  + (former == null ? "start" : "restart")
                  + " within "
                  + deadline
                  + ". An extension may block it or make it crash, or a dialog may hold the window."
                  + findings.get());
        });
  }

  private synchronized Optional<HostConnection> successorOf(@Nullable HostConnection former) {
    return inUse.contains(former) ? Optional.empty() : current();
  }
}
