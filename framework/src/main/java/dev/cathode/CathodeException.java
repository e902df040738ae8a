package dev.cathode;

import org.jspecify.annotations.Nullable;

/** Cathode could not do what was asked. The message says what was tried and what was seen. */
public class CathodeException extends RuntimeException {
  public CathodeException(String message) {
    super(message);
  }

  public CathodeException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
