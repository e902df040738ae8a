package dev.cathode.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a test or one attempt at it ended. The worst comes first. */
public enum Status {
  FAILED,
  /** It failed, and then passed when it was run again. */
  FLAKY,
  PASSED,
  SKIPPED;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
