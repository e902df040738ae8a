package dev.cathode.timeline;

import java.time.Instant;

/**
 * A line that the app or Cathode logged.
 *
 * @param source where it came from, such as {@code app}, {@code console} or {@code network}
 */
public record LogLine(Instant time, String source, Level level, String text) implements Entry {
  /** How much a line matters. */
  public enum Level {
    INFO,
    WARNING,
    ERROR
  }
}
