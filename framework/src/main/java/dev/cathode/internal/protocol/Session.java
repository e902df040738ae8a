package dev.cathode.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpSession;
import dev.cathode.cdp.Subscription;
import dev.cathode.internal.support.Deadline;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One target's share of a connection. */
public final class Session implements CdpSession {
  private final Connection connection;
  private final String id;
  private final Map<String, List<Consumer<JsonNode>>> listeners = new ConcurrentHashMap<>();
  private volatile @Nullable Supplier<? extends CathodeException> failure;

  Session(Connection connection, String id) {
    this.connection = connection;
    this.id = id;
  }

  /** Empty for the browser's own session. */
  public String id() {
    return id;
  }

  Connection connection() {
    return connection;
  }

  /** Sends a call without waiting, so that several can be under way. */
  public Reply post(String method, Map<String, ?> params) {
    return connection.post(this, method, params);
  }

  @Override
  public JsonNode send(String method, Map<String, ?> params) {
    return post(method, params).await(Deadline.after(connection.commandTimeout()));
  }

  @Override
  public Subscription on(String event, Consumer<JsonNode> listener) {
    return track(event, params -> connection.later(() -> listener.accept(params)));
  }

  /**
   * Listens on the reader thread, so the listener has run before any later reply is seen. It must
   * not block: it may {@link #post}, but not {@link #send}.
   */
  public Subscription track(String event, Consumer<JsonNode> listener) {
    List<Consumer<JsonNode>> list =
        listeners.computeIfAbsent(event, e -> new CopyOnWriteArrayList<>());
    list.add(listener);
    return () -> list.remove(listener);
  }

  /** Fails the pending calls, and later ones until {@link #recover}. */
  public void fail(Supplier<? extends CathodeException> cause) {
    failure = cause;
    connection.failPending(reply -> reply.session() == this, cause);
  }

  /** Takes calls again, as after a crashed page has been reloaded. */
  public void recover() {
    failure = null;
  }

  /** Throws what a call would throw if the session is closed or crashed. */
  public void requireAlive() {
    Supplier<? extends CathodeException> cause = failure();
    if (cause != null) {
      throw cause.get();
    }
  }

  @Nullable Supplier<? extends CathodeException> failure() {
    Supplier<? extends CathodeException> lost = connection.failure();
    return lost != null ? lost : failure;
  }

  void dispatch(String event, JsonNode params) {
    listeners.getOrDefault(event, List.of()).forEach(listener -> listener.accept(params));
  }
}
