package dev.cathode.timeline;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that a test did, with what happened inside it. It is recorded as soon as it starts. */
public final class Step implements Entry {
  private final Instant time = Instant.now();
  private final long startNanos = System.nanoTime();
  private final String title;
  private final @Nullable StackTraceElement caller;
  private final List<Entry> children = new ArrayList<>(0);
  private volatile @Nullable Duration duration;
  private volatile @Nullable Throwable failure;
  private volatile @Nullable Element element;

  /**
   * The element that a step acted on.
   *
   * @param markup its tag, main attributes and text
   * @param x its left edge, as a fraction of the window's width; the other measures likewise
   */
  public record Element(String markup, double x, double y, double width, double height) {}

  Step(String title, @Nullable StackTraceElement caller) {
    this.title = title;
    this.caller = caller;
  }

  @Override
  public Instant time() {
    return time;
  }

  public String title() {
    return title;
  }

  /** The line of the user's code that took the step; only outermost steps have one. */
  public Optional<StackTraceElement> caller() {
    return Optional.ofNullable(caller);
  }

  /** How long it took, or has taken so far. */
  public Duration duration() {
    Duration ended = duration;
    return ended != null ? ended : Duration.ofNanos(System.nanoTime() - startNanos);
  }

  public Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  public Optional<Element> element() {
    return Optional.ofNullable(element);
  }

  public synchronized List<Entry> children() {
    return List.copyOf(children);
  }

  synchronized void add(Entry child) {
    children.add(child);
  }

  void actedOn(Element target) {
    element = target;
  }

  void end(@Nullable Throwable thrown) {
    failure = thrown;
    duration = duration();
  }
}
