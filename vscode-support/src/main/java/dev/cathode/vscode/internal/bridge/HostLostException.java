package dev.cathode.vscode.internal.bridge;

import dev.cathode.CathodeException;

/** The extension host ended before it had answered. */
public final class HostLostException extends CathodeException {
  HostLostException(String message) {
    super(message);
  }
}
