package dev.cathode;

import org.jspecify.annotations.Nullable;

/** An app, an editor or something that they need could not be installed, started or reached. */
public final class LaunchException extends CathodeException {
  public LaunchException(String message) {
    super(message);
  }

  public LaunchException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
