package dev.cathode.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Matches answers to calls and events to sessions. When it ends, every pending call fails. */
public final class Connection implements AutoCloseable {
  /** Chromium drops the connection on a message of over 100 MiB. */
  static final int MESSAGE_LIMIT = 100_000_000;

  private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

  private final Transport transport;
  private final Duration commandTimeout;
  private final UnaryOperator<String> explainLoss;
  private final AtomicInteger lastId = new AtomicInteger();
  private final Map<Integer, Reply> pending = new ConcurrentHashMap<>();
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();
  private final Session root = session("");
  private final ExecutorService events = Executors.newSingleThreadExecutor(Threads.named("events"));
  private final List<Runnable> endListeners = new CopyOnWriteArrayList<>();
  private final AtomicReference<@Nullable Supplier<AppGoneException>> failure =
      new AtomicReference<>();

  private volatile @Nullable Thread eventThread;
  private volatile int lastAnswered;
  private int lastSent;
  private volatile Supplier<String> silence = () -> "";

  /**
   * A connection that is not open yet.
   *
   * @param explainLoss turns the transport's reason for closing into a message for the user
   */
  public Connection(
      Transport transport, Duration commandTimeout, UnaryOperator<String> explainLoss) {
    this.transport = transport;
    this.commandTimeout = commandTimeout;
    this.explainLoss = explainLoss;
  }

  /** Opens the transport. No call may come before this. */
  public Connection open() {
    transport.open(new Receiver());
    return this;
  }

  /** The browser's own session. */
  public Session root() {
    return root;
  }

  /** The session of an attached target. */
  public Session session(String id) {
    return sessions.computeIfAbsent(id, key -> new Session(this, key));
  }

  /** Forgets a session whose target has gone, and fails its calls. */
  public void detach(Session session) {
    sessions.remove(session.id());
    session.fail(
        () ->
            new CdpException(CdpException.Reason.TARGET_CLOSED, "The window or frame has closed"));
  }

  /** Gives sentences that are added to the message of a call that got no answer. */
  public void explainSilenceWith(Supplier<String> findings) {
    silence = findings;
  }

  /** What is known of why a call gets no answer, to be appended to a sentence. */
  public String explainSilence() {
    return silence.get();
  }

  public boolean isOpen() {
    return failure.get() == null;
  }

  /** Runs the listener when the connection ends, or now if it has. It must not block. */
  public void onEnd(Runnable listener) {
    endListeners.add(listener);
    if (!isOpen()) {
      listener.run();
    }
  }

  /** Runs work on the event thread, where it may block and make calls. */
  public void later(Runnable work) {
    try {
      events.execute(
          () -> {
            eventThread = Thread.currentThread();
            logFailure(work);
          });
    } catch (RejectedExecutionException e) {
      LOG.debug("An event came after the connection had ended");
    }
  }

  public boolean isEventThread() {
    return Thread.currentThread() == eventThread;
  }

  Duration commandTimeout() {
    return commandTimeout;
  }

  @Nullable Supplier<AppGoneException> failure() {
    return failure.get();
  }

  Reply post(Session session, String method, Map<String, ?> params) {
    int id = lastId.incrementAndGet();
    byte[] message = Messages.call(id, session.id(), method, params);
    if (message.length > MESSAGE_LIMIT) {
      throw new CathodeException(
          method
              + " would be a message of "
              + message.length / 1_000_000
              + " MB; the limit is 100 MB");
    }
    Reply reply = new Reply(session, method, () -> pending.remove(id));
    // Registered first, so that a failure that comes in between is seen by one side or the other.
    pending.put(id, reply);
    Supplier<? extends CathodeException> cause = session.failure();
    if (cause == null) {
      LOG.trace("> {} {} {}", id, method, params);
      send(id, message);
    } else if (pending.remove(id) != null) {
      reply.fail(cause);
    }
    return reply;
  }

  private synchronized void send(int id, byte[] message) {
    if (lastAnswered == lastSent) {
      transport.sendAlone(message);
    } else {
      transport.send(message);
    }
    lastSent = id;
  }

  void failPending(Predicate<Reply> which, Supplier<? extends CathodeException> cause) {
    pending.forEach(
        (id, reply) -> {
          if (which.test(reply) && pending.remove(id) != null) {
            reply.fail(cause);
          }
        });
  }

  /** Ends the connection. Pending and later calls fail with the message. */
  public void end(Supplier<String> message) {
    Supplier<AppGoneException> cause = () -> new AppGoneException(message.get());
    if (failure.compareAndSet(null, cause)) {
      failPending(reply -> true, cause);
      transport.close();
      events.shutdown();
      endListeners.forEach(Runnable::run);
    }
  }

  @Override
  public void close() {
    end(() -> "The app has been closed.");
  }

  private static void logFailure(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | AssertionError e) {
      LOG.warn("An event listener failed", e);
    }
  }

  private final class Receiver implements Transport.Receiver {
    @Override
    public void message(byte[] bytes, int offset, int length) {
      JsonNode message;
      try {
        message = Messages.read(bytes, offset, length);
      } catch (IOException e) {
        end(() -> "The app sent a message that is not JSON: " + e.getMessage());
        return;
      }
      LOG.trace("< {}", message);
      if (message.has("id")) {
        lastAnswered = message.get("id").asInt();
        Reply reply = pending.remove(lastAnswered);
        if (reply != null) {
          reply.answer(message);
        }
        return;
      }
      Session session = sessions.get(message.path("sessionId").asText());
      if (session != null) {
        logFailure(() -> session.dispatch(message.path("method").asText(), message.path("params")));
      }
    }

    @Override
    public void closed(String reason) {
      end(() -> explainLoss.apply(reason));
    }
  }
}
