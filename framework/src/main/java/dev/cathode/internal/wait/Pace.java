package dev.cathode.internal.wait;

import java.util.concurrent.TimeUnit;

/**
 * How soon one wait may look again. A few changes are each answered at once; under a storm of them,
 * or on a page where a look is costly, looks are spaced so that they take a small share of the
 * time.
 */
final class Pace {
  private static final long FALLBACK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** A look may take one part in this many of the time. */
  private static final int SHARE = 25;

  /** The least of the recent times is taken for the cost: the rest was the app being busy. */
  private final long[] recent = new long[4];

  private int looks;
  private long paidUntil = System.nanoTime();

  void looked(long tookNanos) {
    recent[looks++ % recent.length] = tookNanos;
    paidUntil =
        Math.min(
            Math.max(paidUntil, System.nanoTime()) + price(),
            System.nanoTime() + BURST_NANOS + LONGEST_NANOS);
  }

  private long price() {
    long least = Long.MAX_VALUE;
    for (long took : recent) {
      least = Math.min(least, took);
    }
    return least * SHARE;
  }

  /** The time to let pass even if the page changes. */
  long restNanos() {
    return Math.max(0, paidUntil - BURST_NANOS - System.nanoTime());
  }

  /** The time after which to look even with no signal, since not every change gives one. */
  long fallbackNanos() {
    return Math.min(LONGEST_NANOS, Math.max(FALLBACK_NANOS, 2 * price()));
  }
}
