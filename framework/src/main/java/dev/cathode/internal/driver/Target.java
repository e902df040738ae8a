package dev.cathode.internal.driver;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.internal.protocol.Session;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A window, a {@code <webview>} guest or an out-of-process frame. Its id is its root frame's. */
public final class Target {
  private final String id;
  private volatile String type;
  private final Session session;
  private final boolean beganEmpty;
  private final @Nullable Target parent;
  private final Map<Class<?>, Object> states = new ConcurrentHashMap<>();
  private final AtomicLong navigations = new AtomicLong();
  private volatile boolean crashed;
  private volatile String url;
  private volatile boolean loaded;
  private volatile boolean closed;
  private volatile long firstLoadedAt = Long.MAX_VALUE;
  private volatile long closedAt = Long.MAX_VALUE;

  Target(JsonNode info, Session session, @Nullable Target parent) {
    this.id = info.path("targetId").asText();
    this.type = info.path("type").asText();
    this.url = info.path("url").asText();
    this.session = session;
    this.parent = parent;
    this.beganEmpty = url.isEmpty() && !info.has("openerId");
  }

  public String id() {
    return id;
  }

  /** {@code page}, {@code webview} or {@code iframe}. */
  public String type() {
    return type;
  }

  public void retype(String now) {
    type = now;
  }

  public Session session() {
    return session;
  }

  /** The outermost target, which takes the input and the screenshots for this one. */
  public Target window() {
    return parent == null ? this : parent.window();
  }

  public String url() {
    return url;
  }

  /** Whether its current document has fired {@code load}. */
  public boolean isLoaded() {
    return loaded;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Whether this was already showing a page while {@code other} was still open. */
  public boolean overlapped(Target other) {
    return firstLoadedAt < other.closedAt;
  }

  public boolean isCrashed() {
    return crashed;
  }

  public void requireNotCrashed() {
    if (crashed) {
      throw crash();
    }
  }

  /** How often it has navigated, within a document or to another. */
  public long navigations() {
    return navigations.get();
  }

  /** What another package keeps for as long as this target lives. */
  public <T> T state(Class<T> type, Supplier<T> initial) {
    return type.cast(states.computeIfAbsent(type, key -> initial.get()));
  }

  /** Whether it was attached before its first document. A popup's opener may use its blank one. */
  boolean beganEmpty() {
    return beganEmpty;
  }

  void crashed(boolean now) {
    crashed = now;
    if (now) {
      session.fail(this::crash);
    } else {
      session.recover();
    }
  }

  private AppGoneException crash() {
    return new AppGoneException("The renderer of " + url + " crashed.");
  }

  void navigated(String address) {
    navigations.incrementAndGet();
    url = address;
  }

  void loaded(boolean now) {
    loaded = now;
    if (now && !url.isEmpty() && firstLoadedAt == Long.MAX_VALUE) {
      firstLoadedAt = System.nanoTime();
    }
  }

  void close() {
    closedAt = System.nanoTime();
    closed = true;
  }
}
