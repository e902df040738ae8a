package dev.cathode.tools;

import dev.cathode.CathodeException;
import java.util.List;

/** A ref or selector named no element, or several. */
final class Miss extends CathodeException {
  private final transient List<String> candidates;

  Miss(String message, List<String> candidates) {
    super(message);
    this.candidates = candidates;
  }

  /** What the caller may have meant, as lines of a snapshot. */
  List<String> candidates() {
    return candidates;
  }
}
