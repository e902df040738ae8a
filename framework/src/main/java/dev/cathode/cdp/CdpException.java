package dev.cathode.cdp;

import dev.cathode.CathodeException;

/** A protocol call gave no result. */
public final class CdpException extends CathodeException {
  /** Why there was no result. */
  public enum Reason {
    /** The app answered with an error. */
    REFUSED,
    /** The app did not answer in time. */
    TIMED_OUT,
    /** The window or frame went away. */
    TARGET_CLOSED
  }

  private final Reason reason;

  public CdpException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
