package dev.cathode.internal.process;

import dev.cathode.internal.support.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Closes what is still open when the JVM exits, newest first. */
final class AtExit {
  private static final Logger LOG = LoggerFactory.getLogger(AtExit.class);
  private static final Deque<AutoCloseable> OPEN = new ArrayDeque<>();

  static {
    Runtime.getRuntime().addShutdownHook(Threads.named("exit").newThread(AtExit::closeAll));
  }

  private AtExit() {}

  static synchronized void register(AutoCloseable resource) {
    OPEN.push(resource);
  }

  static synchronized void forget(AutoCloseable resource) {
    OPEN.remove(resource);
  }

  private static synchronized @Nullable AutoCloseable next() {
    return OPEN.poll();
  }

  private static void closeAll() {
    for (AutoCloseable resource; (resource = next()) != null; ) {
      try {
        resource.close();
      } catch (Exception e) {
        LOG.warn("Could not clean up at exit", e);
      }
    }
  }
}
