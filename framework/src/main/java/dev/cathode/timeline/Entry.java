package dev.cathode.timeline;

import java.time.Instant;

/** Something that happened: a step, a log line, an attachment, or an entry of another package. */
public interface Entry {
  /** When it happened or began. */
  Instant time();
}
