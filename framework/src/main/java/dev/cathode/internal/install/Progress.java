package dev.cathode.internal.install;

import dev.cathode.internal.support.Deadline;
import java.time.Duration;
import java.util.Locale;

/** Tells how far a download is, in whole lines that also read well in a CI log. */
final class Progress {
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final String title;
  private final long start;
  private final long expected;
  private final Machine machine;
  private Deadline next = Deadline.after(INTERVAL);

  /** For a transfer of {@code expected} bytes (-1 if unknown) that adds to {@code start} bytes. */
  Progress(String title, long start, long expected, Machine machine) {
    this.title = title;
    this.start = start;
    this.expected = expected;
    this.machine = machine;
  }

  void update(long received) {
    if (next.hasPassed() || machine.meter().isPresent()) {
      print(received);
    }
  }

  void print(long received) {
    long done = start + received;
    long total = start + expected;
    if (machine.meter().isPresent()) {
      machine.meter().get().show(title, done, expected > 0 ? total : -1);
      return;
    }
    String share = expected > 0 ? " of " + megabytes(total) + " (" + done * 100 / total + "%)" : "";
    machine.console().accept(title + ": " + megabytes(done) + share);
    next = Deadline.after(INTERVAL);
  }

  private static String megabytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
  }
}
