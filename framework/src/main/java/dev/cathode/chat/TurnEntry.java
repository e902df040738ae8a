package dev.cathode.chat;

import dev.cathode.timeline.Entry;
import java.time.Instant;
import java.util.function.Supplier;

/**
 * A turn in the timeline. It is added at the top level when the prompt is sent, so a turn that
 * times out, or whose app crashes, is there as far as it came.
 */
public final class TurnEntry implements Entry {
  private final Instant time;
  private final Supplier<Turn> turn;

  /** The supplier must not touch the app, which may be gone. */
  public TurnEntry(Instant time, Supplier<Turn> turn) {
    this.time = time;
    this.turn = turn;
  }

  @Override
  public Instant time() {
    return time;
  }

  /** The turn as far as it has been captured. */
  public Turn turn() {
    return turn.get();
  }
}
