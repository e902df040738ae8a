package dev.cathode.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Threads;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a call that has been sent. It is not a {@code CompletableFuture}, because blocking
 * on one lets JUnit's fork-join pool run more tests than its parallelism allows.
 */
public final class Reply {
  private final Session session;
  private final String method;
  private final Runnable abandon;
  private final CountDownLatch done = new CountDownLatch(1);
  private volatile JsonNode result = MissingNode.getInstance();

  /** A supplier, so that the exception gets the stack of the thread that waits. */
  private volatile @Nullable Supplier<? extends CathodeException> failure;

  private volatile Consumer<JsonNode> listener = answer -> {};

  Reply(Session session, String method, Runnable abandon) {
    this.session = session;
    this.method = method;
    this.abandon = abandon;
  }

  Session session() {
    return session;
  }

  void answer(JsonNode message) {
    JsonNode error = message.get("error");
    if (error == null) {
      result = message.path("result");
      listener.accept(result);
      done.countDown();
      return;
    }
    String detail = error.has("data") ? " (" + error.get("data").asText() + ")" : "";
    String text = method + " failed: " + error.path("message").asText() + detail;
    fail(() -> new CdpException(CdpException.Reason.REFUSED, text));
  }

  /** Gives the result to a listener on the reader thread, which must also be the calling one. */
  public void track(Consumer<JsonNode> onResult) {
    listener = onResult;
  }

  void fail(Supplier<? extends CathodeException> cause) {
    failure = cause;
    done.countDown();
  }

  /** Whether the call has ended, well or not, by the deadline. */
  public boolean endsBy(Deadline deadline) {
    try {
      return done.await(deadline.remainingNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      abandon.run();
      throw Threads.interrupted("the answer to " + method, e);
    }
  }

  public JsonNode await(Deadline deadline) {
    if (!endsBy(deadline)) {
      abandon.run();
      throw new CdpException(
          CdpException.Reason.TIMED_OUT,
          "The app did not answer "
              + method
              + " within "
              + deadline
              + ". It is frozen, busy in a script, or blocked by a native dialog."
              + session.connection().explainSilence());
    }
    Supplier<? extends CathodeException> cause = failure;
    if (cause != null) {
      throw cause.get();
    }
    return result;
  }
}
