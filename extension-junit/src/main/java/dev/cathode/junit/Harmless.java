package dev.cathode.junit;

import dev.cathode.CathodeException;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs work on reports, whose failure is told but must never replace a test's own result. */
final class Harmless {
  private Harmless() {}

  static <T> Optional<T> get(Supplier<T> work) {
    // An interrupt, as from a timeout, would close every file and fail every call.
    boolean interrupted = Thread.interrupted();
    try {
      return Optional.of(work.get());
    } catch (RuntimeException | AssertionError e) {
      // Not through SLF4J: most test class paths have no logger.
      System.err.println("Cathode: " + (e instanceof CathodeException ? e.getMessage() : e));
      return Optional.empty();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  static void run(Runnable work) {
    get(
        () -> {
          work.run();
          return true;
        });
  }
}
