package dev.cathode.cli;

import dev.cathode.internal.install.Machine;
import java.io.PrintStream;
import java.util.Locale;

/** A bar that is drawn over itself on a terminal, and on a line for each tenth in a log. */
final class ProgressBar implements Machine.Meter, AutoCloseable {
  private static final int WIDTH = 30;
  private static final long UNKNOWN_STEP = 10_000_000;

  private final PrintStream out;
  private final boolean terminal;
  private long shownStep = -1;
  private boolean lineOpen;

  ProgressBar(PrintStream out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public void show(String title, long done, long total) {
    long step = total > 0 ? done * (terminal ? 100 : 10) / total : done / UNKNOWN_STEP;
    if (step == shownStep) {
      return;
    }
    shownStep = step;
    String line = String.format(Locale.ROOT, "%s %.1f MB", title, done / 1e6);
    if (total > 0) {
      int filled = (int) Math.min(WIDTH, done * WIDTH / total);
      line =
          String.format(
              Locale.ROOT,
              "%s [%s%s] %3d%% of %.1f MB",
              title,
              "#".repeat(filled),
              "-".repeat(WIDTH - filled),
              done * 100 / total,
              total / 1e6);
    }
    out.print(terminal ? "\r" + line : line + "\n");
    lineOpen = terminal;
  }

  void println(String line) {
    close();
    out.println(line);
  }

  @Override
  public void close() {
    if (lineOpen) {
      out.println();
      lineOpen = false;
    }
  }
}
