package dev.cathode.report;

import java.util.Locale;

import com.fasterxml.jackson.annotation.JsonValue;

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
