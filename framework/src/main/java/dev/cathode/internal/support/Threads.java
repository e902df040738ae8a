package dev.cathode.internal.support;

import dev.cathode.CathodeException;
import java.util.concurrent.ThreadFactory;

/** Cathode's threads are daemons, so that a forgotten app never keeps the JVM alive. */
public final class Threads {
  private Threads() {}

  public static ThreadFactory named(String name) {
    return work -> {
      Thread thread = new Thread(work, "cathode-" + name);
      thread.setDaemon(true);
      return thread;
    };
  }

  public static Thread start(String name, Runnable work) {
    Thread thread = named(name).newThread(work);
    thread.start();
    return thread;
  }

  /** Restores the interrupt flag and gives the exception that ends the wait. */
  public static CathodeException interrupted(String waitingFor, InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new CathodeException("Interrupted while waiting for " + waitingFor, cause);
  }
}
