package dev.cathode;

/** The app crashed, quit, or dropped its connection while it was in use. */
public final class AppGoneException extends CathodeException {
  public AppGoneException(String message) {
    super(message);
  }
}
