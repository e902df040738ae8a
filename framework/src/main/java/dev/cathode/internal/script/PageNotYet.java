package dev.cathode.internal.script;

import dev.cathode.internal.wait.NotYet;

/** Page-side code threw {@code NotYet}. */
public final class PageNotYet extends NotYet {
  private final String kind;

  public PageNotYet(String seen, String kind) {
    super(seen);
    this.kind = kind;
  }

  /** Whether the page gave it this kind, such as {@code missing} or {@code covered}. */
  public boolean is(String wanted) {
    return kind.equals(wanted);
  }
}
