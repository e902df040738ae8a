package cathode.benchmark.vscode;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import dev.cathode.vscode.VsCode;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.FutureTask;

/** From no process to an active extension, which says so by connecting to a port. */
public final class FreshStart {
  private FreshStart() {}

  public static void measure() throws Exception {
    List<Double> medians =
        Race.medians(List.of(true, false), 5, (ours, round) -> untilActive(ours));
    new Table("A fresh VS Code, in ms", "Step", "Cathode", "Bare editor", "Share")
        .row("Until the extension is active", medians, medians.get(0) / medians.get(1));
  }

  private static double untilActive(boolean ours) throws Exception {
    try (ServerSocket active = Counter.listen()) {
      active.setSoTimeout(60_000);
      FutureTask<Long> activeAt =
          new FutureTask<>(
              () -> {
                try (Socket extension = active.accept()) {
                  return System.nanoTime();
                }
              });
      new Thread(activeAt).start();
      int port = active.getLocalPort();
      long start = System.nanoTime();
      try (AutoCloseable editor =
          ours
              ? VsCode.launch(Counter.options().withEnv("ACTIVE_PORT", String.valueOf(port)))
              : new BareEditor(port)) {
        // A test can go on only once the launch has returned too.
        return (Math.max(System.nanoTime(), activeAt.get()) - start) / 1e6;
      }
    }
  }
}
