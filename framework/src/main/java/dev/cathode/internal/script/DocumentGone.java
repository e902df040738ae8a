package dev.cathode.internal.script;

import dev.cathode.internal.wait.NotYet;

/** The document that a call was for has been replaced or closed. */
public final class DocumentGone extends NotYet {
  private final boolean callMayHaveRun;

  DocumentGone(boolean callMayHaveRun) {
    super("its document had just been replaced or closed");
    this.callMayHaveRun = callMayHaveRun;
  }

  /** If so, a call that changes something must not be sent again. */
  public boolean callMayHaveRun() {
    return callMayHaveRun;
  }
}
