package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.LaunchException;
import dev.cathode.cdp.CdpSession;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.internal.driver.Driven;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Connection;
import dev.cathode.internal.protocol.Endpoints;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.protocol.WebSocketTransport;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Threads;
import dev.cathode.network.Network;
import dev.cathode.page.Page;
import dev.cathode.page.WindowInfo;
import dev.cathode.page.Windows;
import dev.cathode.timeline.Timeline;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A running Electron app, or any Chromium that has been attached to. */
public final class ElectronApp extends Driven implements AutoCloseable {
  static {
    // The longest part of a JVM's first launch, so it runs beside the rest.
    Threads.start("warm-up", () -> Json.parse(Json.write(Map.of("id", List.of(1, "")))));
  }

  private final Driver driver;
  private final Windows windows;
  private final ConsoleLog console;
  private final Network network;
  private final Inspector inspector;
  private final @Nullable AppProcess process;
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile long pid;

  private ElectronApp(
      Connection connection, Settings settings, Timeline timeline, @Nullable AppProcess process) {
    this.process = process;
    driver = Driver.over(connection, settings, timeline);
    console = new ConsoleLog(driver);
    inspector =
        new Inspector(
            driver,
            console,
            process == null
                ? "Cathode has only attached to this app; launch it instead."
                : "The app was launched withoutMainProcess().");
    network = new Network(driver, inspector::setRouting);
    windows = new Windows(driver, this::embeddedAmong);
  }

  /**
   * Starts an app on a fresh private profile, and returns once it has a window.
   *
   * @throws LaunchException with the cause and the app's last output, if it does not come up
   */
  public static ElectronApp launch(LaunchOptions options) {
    Timeline timeline = options.timeline();
    return timeline.step("Launch " + options, () -> launch(options, options.settings(), timeline));
  }

  private static ElectronApp launch(LaunchOptions options, Settings settings, Timeline timeline) {
    AppProcess process = new AppProcess(options, settings, timeline);
    Deadline deadline = Deadline.after(settings.get(Setting.LAUNCH_TIMEOUT));
    Connection connection =
        new Connection(
            process.transport(settings, deadline),
            settings.get(Setting.COMMAND_TIMEOUT),
            process::explainLossWithOutput);
    try {
      ElectronApp app = new ElectronApp(connection, settings, timeline, process);
      process.output().onLine(line -> app.driver.waiter().wake());
      if (options.wantsMainProcess()) {
        app.inspector.expectFrom(process);
      }
      // Done while the app starts, when this thread would only wait.
      Windows.warmUp();
      connection.explainSilenceWith(process::displayTrouble);
      connection.open();
      process.output().onExit(code -> app.exited(process, code));
      app.awaitStart(process, options.expectsWindow(), deadline);
      return app;
    } catch (RuntimeException | Error e) {
      process.abort();
      connection.close();
      throw e;
    }
  }

  private void awaitStart(AppProcess started, boolean needsWindow, Deadline deadline) {
    Reply attached = driver.targets().start();
    Reply processes = driver.connection().root().post("SystemInfo.getProcessInfo", Map.of());
    new Startup(started, inspector, console)
        .await(
            () -> windows.any() || (!needsWindow && attached.endsBy(Deadline.after(Duration.ZERO))),
            deadline);
    try {
      notePid(processes.await(deadline));
    } catch (AppGoneException e) {
      throw started.lostAtStart();
    }
  }

  /** Attaches to an app by {@code host:port}, an http URL or a ws URL of its debugging port. */
  public static ElectronApp attach(String endpoint) {
    return attach(endpoint, Settings.fromSystem(), new Timeline());
  }

  /** As {@link #attach(String)}, with these settings, recording on this timeline. */
  public static ElectronApp attach(String endpoint, Settings settings, Timeline timeline) {
    return timeline.step(
        "Attach to " + endpoint,
        () -> {
          Duration timeout = settings.get(Setting.CONNECT_TIMEOUT);
          Connection connection =
              new Connection(
                      new WebSocketTransport(() -> Endpoints.resolve(endpoint, timeout), timeout),
                      settings.get(Setting.COMMAND_TIMEOUT),
                      reason ->
                          "The connection to the app at " + endpoint + " was lost: " + reason + ".")
                  .open();
          try {
            ElectronApp app = new ElectronApp(connection, settings, timeline, null);
            app.driver.targets().start().await(Deadline.after(timeout));
            app.notePid(connection.root().send("SystemInfo.getProcessInfo"));
            app.windows.settle();
            return app;
          } catch (RuntimeException e) {
            connection.close();
            throw new LaunchException("Cannot attach to " + endpoint + ": " + e.getMessage(), e);
          }
        });
  }

  private void notePid(JsonNode processes) {
    for (JsonNode info : processes.path("processInfo")) {
      if (info.path("type").asText().equals("browser")) {
        pid = info.path("id").asLong();
      }
    }
  }

  /** The app's one loaded top-level window, waited for. With several, choose one. */
  public Page window() {
    return windows.only();
  }

  /** The one window or view whose title contains the text, waited for. */
  public Page window(String titlePart) {
    return windows.await(
        "the window " + Phrases.quote(titlePart),
        info -> info.title().contains(titlePart),
        driver.actionTimeout());
  }

  /** The one window or view whose URL contains the text, waited for. */
  public Page windowAt(String urlPart) {
    return windows.await(
        "the window at " + Phrases.quote(urlPart),
        info -> info.url().contains(urlPart),
        driver.actionTimeout());
  }

  /** The one window or view that fits, waited for. */
  public Page window(Predicate<WindowInfo> fits) {
    return window(fits, driver.actionTimeout());
  }

  /** As {@link #window(Predicate)}, with a timeout of its own. */
  public Page window(Predicate<WindowInfo> fits, Duration timeout) {
    return windows.await("the chosen window", fits, timeout);
  }

  /** The windows, views and {@code <webview>} guests that are loaded now, oldest first. */
  public List<Page> windows() {
    return windows.all();
  }

  /** Runs the action, and gives the window that it opens. */
  public Page waitForWindow(Runnable action) {
    return windows.openedBy(action);
  }

  /**
   * The main process. It needs an app that Cathode launched and whose fuses allow the inspector.
   *
   * @throws dev.cathode.CathodeException with the reason, if it cannot be reached
   */
  public MainProcess main() {
    inspector.world();
    return new MainProcess(inspector);
  }

  /** The requests of the app's windows. */
  public Network network() {
    return network;
  }

  /** Console messages, uncaught errors and crashes, of the windows and the main process. */
  public ConsoleLog console() {
    return console;
  }

  /**
   * Forgets what a test has set up or collected in Cathode: routes, dialog handlers and answers,
   * requests, console messages and recorded calls. The app's own state stays.
   */
  public void reset() {
    network.reset();
    windows.reset();
    console.clear();
    driver.handlerFailures().clear();
    if (inspector.isAvailable()) {
      main().reset();
    }
  }

  private List<String> embeddedAmong(List<String> targetIds) {
    return inspector.isAvailable()
        ? Json.texts(inspector.call("embeddedAmong", targetIds))
        : List.of();
  }

  private void exited(AppProcess ended, int code) {
    if (code != 0 && !closed.get()) {
      console.add(
          new ConsoleMessage(
              ConsoleMessage.Kind.CRASH,
              "The app exited with code " + code + ".",
              ConsoleMessage.MAIN_PROCESS));
    }
    if (ended.isTheAppItself()) {
      // A child of the app may have inherited the pipe, which then stays open.
      driver.connection().end(() -> ended.explainLossWithOutput("the app has exited"));
    }
  }

  /** The id of the app's main process. */
  public long pid() {
    return pid;
  }

  /** The protocol session of the app as a whole. */
  public CdpSession cdp() {
    return driver.connection().root();
  }

  /** Every step taken in this app, and what it logged. */
  public Timeline timeline() {
    return driver.timeline();
  }

  /** Whether the app is still connected and none of its windows has crashed. */
  public boolean isAlive() {
    return driver.connection().isOpen()
        && driver.targets().all().stream().noneMatch(Target::isCrashed);
  }

  /** Ends a launched app with every process that it started; only detaches from an attached one. */
  @Override
  public void close() {
    if (!closed.compareAndSet(false, true)) {
      return;
    }
    try {
      inspector.close();
      if (process != null) {
        process.stop(this::quit);
      }
    } finally {
      driver.connection().close();
    }
  }

  private boolean quit(Deadline deadline) {
    CountDownLatch ended = new CountDownLatch(1);
    driver.connection().onEnd(ended::countDown);
    driver.connection().root().post("Browser.close", Map.of());
    try {
      return ended.await(deadline.remainingNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @Override
  protected Driver driver() {
    return driver;
  }

  @Override
  public String toString() {
    return "ElectronApp (process " + pid + ")";
  }
}
