package dev.cathode.vscode.internal.bridge;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The extension hosts that have connected. The oldest one belongs to the window under test; a
 * further one is its successor, or belongs to a window that was opened beside it.
 */
final class Hosts {
  private static final long LIVENESS_MILLIS = 100;

  private final Deque<HostConnection> inUse = new ArrayDeque<>();

  synchronized void add(HostConnection host) {
    inUse.add(host);
    notifyAll();
  }

  synchronized void remove(HostConnection host) {
    inUse.remove(host);
  }

  synchronized Optional<HostConnection> current() {
    return Optional.ofNullable(inUse.peekFirst());
  }

  /** Waits for a host other than {@code former}. The check throws if the editor has died. */
  HostConnection await(@Nullable HostConnection former, Deadline deadline, Runnable requireEditor) {
    while (true) {
      HostConnection host = next(former);
      if (host != null) {
        return host;
      }
      requireEditor.run();
      if (deadline.hasPassed()) {
        throw new CathodeException(
            "VS Code's extension host did not "
                + (former == null ? "start" : "restart")
                + " within "
                + deadline
                + ". An extension may block it or make it crash, or a dialog may hold the window.");
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops, and checks the editor outside the lock.
  private synchronized @Nullable HostConnection next(@Nullable HostConnection former) {
    try {
      if (inUse.isEmpty() || inUse.contains(former)) {
        wait(LIVENESS_MILLIS);
      }
      return inUse.contains(former) ? null : inUse.peekFirst();
    } catch (InterruptedException e) {
      throw Threads.interrupted("the extension host", e);
    }
  }
}
