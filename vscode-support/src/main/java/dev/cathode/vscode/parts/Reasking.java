package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Deadline;
import java.time.Duration;

/**
 * When to put a question to VS Code again. It does not add what comes up later to an answer that is
 * shown. The pauses double, so that a slow answer gets through.
 */
final class Reasking {
  private Deadline next = Deadline.after(Duration.ofSeconds(1));

  boolean isDue() {
    if (!next.hasPassed()) {
      return false;
    }
    next = Deadline.after(next.timeout().multipliedBy(2));
    return true;
  }
}
