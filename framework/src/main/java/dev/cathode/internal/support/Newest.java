package dev.cathode.internal.support;

import dev.cathode.CathodeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The newest of some recorded things. Once it has dropped one, it never passes for the whole. */
public final class Newest<T> {
  private final Deque<T> kept = new ArrayDeque<>();
  private final int limit;
  private final String plural;
  private final String clearing;
  private long dropped;

  /**
   * An empty record.
   *
   * @param clearing the call with which a test empties it
   */
  public Newest(int limit, String plural, String clearing) {
    this.limit = limit;
    this.plural = plural;
    this.clearing = clearing;
  }

  /** Refuses a list with a gap, in which a test would take what was dropped for absent. */
  public static void requireWhole(long dropped, int kept, String plural, String clearing) {
    if (dropped > 0) {
      throw new CathodeException(
          "Of %s %s only the newest %s are kept, so their list would prove no absence. Call %s before the step that matters, or wait for the one that you need."
              .formatted(dropped + kept, plural, kept, clearing));
    }
  }

  public synchronized void add(T one) {
    if (kept.size() == limit) {
      kept.removeFirst();
      dropped++;
    }
    kept.add(one);
  }

  /** What is left, oldest first, for a search. */
  public synchronized List<T> kept() {
    return List.copyOf(kept);
  }

  /** All that was added, oldest first, or a refusal. */
  public synchronized List<T> whole() {
    requireWhole(dropped, limit, plural, clearing);
    return kept();
  }

  public synchronized void clear() {
    kept.clear();
    dropped = 0;
  }
}
