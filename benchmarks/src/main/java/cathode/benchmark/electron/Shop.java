package cathode.benchmark.electron;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The app under test, and its launch for the peers, which have no launcher for Electron. */
final class Shop implements AutoCloseable {
  static final String FOLDER = "apps/shop";
  static final Find HEADING = Find.css("h1");
  static final Find STATUS = Find.css("#status");
  static final List<String> SWITCHES =
      List.of(
          "--no-sandbox",
          "--disable-gpu",
          "--disable-backgrounding-occluded-windows",
          "--disable-renderer-backgrounding",
          "--disable-background-timer-throttling");

  private static final String LISTENING = "DevTools listening on ";

  private final Process process;
  private final URI endpoint;

  Shop() {
    try {
      List<String> command = new ArrayList<>(List.of(electron(), FOLDER));
      command.addAll(SWITCHES);
      command.add("--remote-debugging-port=0");
      command.add(
          "--user-data-dir="
              + Files.createTempDirectory(Path.of("target").toAbsolutePath(), "profile"));
      process = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    BufferedReader output = process.inputReader(UTF_8);
    endpoint =
        output
            .lines()
            .filter(line -> line.startsWith(LISTENING))
            .map(line -> URI.create(line.substring(LISTENING.length())))
            .findFirst()
            .orElseThrow();
    Thread drain = new Thread(() -> output.lines().forEach(line -> {}));
    drain.setDaemon(true);
    drain.setUncaughtExceptionHandler((thread, closedWithTheApp) -> {});
    drain.start();
  }

  /** A new JVM is told the path, so that a peer does not pay for Cathode's search. */
  static String electron() {
    String told = System.getProperty("electron");
    return told != null ? told : ElectronRuntime.standalone(Settings.fromSystem()).toString();
  }

  URI endpoint() {
    return endpoint;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
