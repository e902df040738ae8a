package dev.cathode.model;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Threads;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Holds a scripted reply at one point until the test opens it, so that a test can look at a turn
 * while it runs. It comes from {@link ScriptedModel#gate()} and stays open once opened.
 */
public final class Gate {
  private final CountDownLatch reached = new CountDownLatch(1);
  private final CountDownLatch opened = new CountDownLatch(1);
  private volatile boolean abandoned;

  Gate() {}

  /** Lets the reply go on. */
  public void open() {
    opened.countDown();
  }

  /** Waits, for the default action timeout, until all that stands before the gate has been sent. */
  public void awaitReached() {
    awaitReached(Settings.fromSystem().get(Setting.ACTION_TIMEOUT));
  }

  /**
   * Waits until all that stands before the gate has been sent.
   *
   * @throws CathodeException if no reply gets there in time
   */
  public void awaitReached(Duration timeout) {
    try {
      if (!reached.await(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new CathodeException(
            "No reply reached the gate in %s. Check that the agent uses the model's url() and that unmatchedRequests() is empty."
                .formatted(Phrases.duration(timeout)));
      }
    } catch (InterruptedException e) {
      throw Threads.interrupted("a reply to reach the gate", e);
    }
  }

  /** Blocks until the gate opens, and tells whether the reply should go on. */
  boolean pass() throws InterruptedException {
    reached.countDown();
    opened.await();
    return !abandoned;
  }

  /** Ends the replies that wait here, so that none spills into the next test. */
  void abandon() {
    abandoned = opened.getCount() > 0;
    open();
  }
}
