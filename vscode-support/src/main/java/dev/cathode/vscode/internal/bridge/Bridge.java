package dev.cathode.vscode.internal.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Runs operations in the extension host. The operation {@code editors.open} is the function {@code
 * open} that the resource {@code operations/editors.js} of this package exports.
 *
 * <p>Arguments travel as JSON, except that a {@link Path} or a {@link URI} arrives as a {@code
 * vscode.Uri}. An operation is never sent twice.
 */
public interface Bridge {
  /** Starts an operation, once the extension host is there, and does not wait for its end. */
  HostReply start(String operation, @Nullable Object... args);

  /** Whether there is a bridge at all, which there is not in an editor that was attached to. */
  boolean exists();

  /** Runs an operation within the time for a command. */
  default JsonNode call(String operation, @Nullable Object... args) {
    return start(operation, args).await();
  }

  static CathodeException missingFor(String purpose) {
    return new CathodeException(
        purpose
            + " needs Cathode's bridge extension, which an editor has only if Cathode launched it. Go through the user interface, or use VsCode.launch.");
  }

  /** Stands in for the bridge of an editor that Cathode did not start. */
  static Bridge absent() {
    return new Bridge() {
      @Override
      public HostReply start(String operation, @Nullable Object... args) {
        throw missingFor("The operation " + HostReply.describe(operation, args));
      }

      @Override
      public boolean exists() {
        return false;
      }
    };
  }
}
