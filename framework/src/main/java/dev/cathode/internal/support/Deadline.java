package dev.cathode.internal.support;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The end of a timeout that has started, on the monotonic clock. */
public record Deadline(Duration timeout, long startNanos) {
  /** How long a process may take over a trivial question before it counts as frozen. */
  public static final Duration SIGN_OF_LIFE = Duration.ofSeconds(2);

  public static Deadline after(Duration timeout) {
    return new Deadline(timeout, System.nanoTime());
  }

  public long remainingNanos() {
    return Math.max(0, TimeUnit.NANOSECONDS.convert(timeout) - (System.nanoTime() - startNanos));
  }

  public Duration remaining() {
    return Duration.ofNanos(remainingNanos());
  }

  public boolean hasPassed() {
    return remainingNanos() == 0;
  }

  /** The timeout as messages give it, such as {@code 10 s}. */
  @Override
  public String toString() {
    return Phrases.duration(timeout);
  }
}
