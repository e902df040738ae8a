package dev.cathode.internal.wait;

import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Threads;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * The one retry loop. An attempt that throws {@link NotYet} is made again when something
 * {@linkplain #wake wakes} the loop, or after a short fallback interval.
 *
 * <p>A wait that starts inside another's attempt tries once and lets {@code NotYet} through. So any
 * locator read or assertion can be part of a larger condition, which has the only deadline.
 */
public final class Waiter {
  /** Even a wait whose time is up gives the app this long to answer its last look. */
  private static final Duration LAST_LOOK = Duration.ofSeconds(3);

  @SuppressWarnings("ThreadLocalUsage") // Nesting belongs to one app, not to the JVM.
  private final ThreadLocal<@Nullable Deadline> attempting = new ThreadLocal<>();

  private final Duration commandTimeout;
  private volatile Supplier<String> findings = () -> "";
  private long wakes;

  public Waiter(Duration commandTimeout) {
    this.commandTimeout = commandTimeout;
  }

  /**
   * Sets what looks for the cause of a timeout outside the window. It gives further lines, or
   * nothing.
   */
  public void explainTimeoutsWith(Supplier<String> findings) {
    this.findings = findings;
  }

  /** What is to be added to the message of a wait that has failed. */
  public String findings() {
    return findings.get();
  }

  /** The failure of a wait whose time is up. */
  public AssertionFailedError unmet(Expectation expectation, Deadline deadline, NotYet last) {
    return expectation.unmet(deadline, last, findings());
  }

  /** Tells all waits that something has changed. */
  public synchronized void wake() {
    wakes++;
    notifyAll();
  }

  /** Whether the calling thread is inside an attempt. */
  public boolean isAttempting() {
    return attempting.get() != null;
  }

  /** The deadline for a protocol call: inside an attempt, that of the wait. */
  public Deadline callDeadline() {
    Deadline wait = attempting.get();
    if (wait == null) {
      return Deadline.after(commandTimeout);
    }
    return wait.remainingNanos() < LAST_LOOK.toNanos() ? Deadline.after(LAST_LOOK) : wait;
  }

  /** Gives the first attempt's result that is not {@link NotYet}, or fails as an assertion does. */
  public <T extends @Nullable Object> T until(
      Expectation expectation, Duration timeout, Supplier<T> attempt) {
    Deadline deadline = Deadline.after(timeout);
    return until(
        deadline,
        attempt,
        last -> {
          throw unmet(expectation, deadline, last);
        });
  }

  /**
   * Gives the first attempt's result that is not {@link NotYet}.
   *
   * @param onTimeout gives the result, or throws, when the deadline passes
   */
  public <T extends @Nullable Object> T until(
      Deadline deadline, Supplier<T> attempt, Function<NotYet, T> onTimeout) {
    return isAttempting() ? attempt.get() : untilApart(deadline, attempt, onTimeout);
  }

  /** As {@link #until}, but it really waits even inside another wait's attempt. */
  public <T extends @Nullable Object> T untilApart(
      Deadline deadline, Supplier<T> attempt, Function<NotYet, T> onTimeout) {
    Deadline outer = attempting.get();
    Pace pace = new Pace();
    while (true) {
      long seenWakes = wakes();
      long start = System.nanoTime();
      NotYet last;
      attempting.set(deadline);
      try {
        return attempt.get();
      } catch (NotYet notYet) {
        last = notYet;
      } finally {
        attempting.set(outer);
      }
      if (deadline.hasPassed()) {
        return onTimeout.apply(last);
      }
      pace.looked(System.nanoTime() - start);
      pause(seenWakes, pace, deadline, last);
    }
  }

  private synchronized long wakes() {
    return wakes;
  }

  private synchronized void pause(long seenWakes, Pace pace, Deadline deadline, NotYet last) {
    long fallbackAt = System.nanoTime() + pace.fallbackNanos();
    try {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      while (true) {
        long untilSignal = wakes == seenWakes ? fallbackAt - System.nanoTime() : 0;
        long nanos = Math.min(Math.max(untilSignal, pace.restNanos()), deadline.remainingNanos());
        if (nanos <= 0) {
          return;
        }
        TimeUnit.NANOSECONDS.timedWait(this, nanos);
      }
    } catch (InterruptedException e) {
      throw Threads.interrupted("a change; so far " + last.seen(), e);
    }
  }
}
