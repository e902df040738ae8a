package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.protocol.Connection;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.protocol.WebSocketTransport;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Threads;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.timeline.LogLine;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The connection to Node's inspector in the main process, where {@code main-process.js} runs. */
final class Inspector {
  private static final Pattern LISTENING = Pattern.compile("Debugger listening on (ws://\\S+)");

  private final Driver driver;
  private final ConsoleLog console;
  private volatile String unavailable;
  private volatile @Nullable URI address;
  private volatile @Nullable Connection connection;
  private volatile @Nullable World world;

  Inspector(Driver driver, ConsoleLog console, String whyUnavailable) {
    this.driver = driver;
    this.console = console;
    this.unavailable = whyUnavailable;
  }

  static Script script() {
    return Code.SCRIPT;
  }

  private static final class Code {
    static final Script SCRIPT =
        Script.unshared(Inspector.class, "/dev/cathode/app/main-process.js");
  }

  /** Watches the app's output for the inspector's address, which is printed nowhere else. */
  void expectFrom(AppProcess process) {
    unavailable =
        process.executable()
            + " ignored --inspect, as an app does whose EnableNodeCliInspectArguments fuse is off."
            + " Its windows can be tested as they are; for the main process, use a build with that fuse on.";
    process
        .output()
        .onLine(
            line -> {
              Matcher listening = LISTENING.matcher(line);
              if (address == null && listening.find()) {
                URI found = URI.create(listening.group(1));
                address = found;
                Threads.start("inspector", () -> connect(found, process));
              }
            });
  }

  private void connect(URI found, AppProcess process) {
    Settings settings = driver.settings();
    try {
      Connection opened =
          new Connection(
                  new WebSocketTransport(() -> found, settings.get(Setting.CONNECT_TIMEOUT)),
                  settings.get(Setting.COMMAND_TIMEOUT),
                  process::explainLossWithOutput)
              .open();
      connection = opened;
      driver.connection().onEnd(opened::close);
      Session session = opened.root();
      // Node does not exit while a client is attached.
      session.track(
          "NodeRuntime.waitingForDisconnect",
          event -> opened.end(() -> process.explainLossWithOutput("it is quitting")));
      session.track("Runtime.bindingCalled", event -> heard(event.path("payload").asText()));
      console.listen(session, () -> ConsoleMessage.MAIN_PROCESS);
      session.post("NodeRuntime.notifyWhenWaitingForDisconnect", Map.of("enabled", true));
      releaseWorkers(session);
      session.post("Runtime.enable", Map.of());
      session.post("Runtime.addBinding", Map.of("name", World.WAKE_BINDING));
      hook(
          new World(session, Map.of(), driver.waiter()),
          process.scratchFolder().resolve("downloads"));
    } catch (CathodeException | AssertionError e) {
      unavailable = "Its inspector could not be used: " + e.getMessage();
      address = null;
    } finally {
      driver.waiter().wake();
    }
  }

  /** Worker threads inherit {@code --inspect-brk}, and would wait for a debugger for ever. */
  private static void releaseWorkers(Session session) {
    String go = Json.write(Map.of("id", 1, "method", "Runtime.runIfWaitingForDebugger"));
    session.track(
        "NodeWorker.attachedToWorker",
        event ->
            session.post(
                "NodeWorker.sendMessageToWorker",
                Map.of("sessionId", event.path("sessionId"), "message", go)));
    session.post("NodeWorker.enable", Map.of("waitForDebuggerOnStart", false));
  }

  /** Node waits for this, and stops at the app's first line: no call of the app is missed. */
  private void hook(World main, Path downloads) {
    Session session = main.session();
    AtomicBoolean paused = new AtomicBoolean();
    session.track(
        "Debugger.paused",
        event -> {
          paused.set(true);
          driver.waiter().wake();
        });
    session.post("Debugger.enable", Map.of());
    session.post("Runtime.runIfWaitingForDebugger", Map.of());
    try {
      driver.until(
          new Expectation("the main process", "to reach the app's first line"),
          driver.settings().get(Setting.LAUNCH_TIMEOUT),
          () -> {
            session.requireAlive();
            if (!paused.get()) {
              throw new NotYet("it had not");
            }
            return main.call(script(), "hook", downloads.toString());
          });
    } finally {
      // This lets it go on, and no `debugger` statement will stop it.
      session.post("Debugger.disable", Map.of());
    }
    world = main;
  }

  private void heard(String news) {
    String text = news.substring(news.indexOf(':') + 1);
    if (news.startsWith("uncaught:")) {
      console.add(
          new ConsoleMessage(ConsoleMessage.Kind.UNCAUGHT, text, ConsoleMessage.MAIN_PROCESS));
    } else if (news.startsWith("warning:")) {
      driver.timeline().log("dialog", LogLine.Level.WARNING, text);
    } else if (news.startsWith("problem:")) {
      driver.failNextStep(text, null);
    }
    driver.waiter().wake();
  }

  /** Whether the hooks are still being put in place. */
  boolean isStarting() {
    return address != null && world == null;
  }

  boolean isAvailable() {
    return world != null;
  }

  World world() {
    World main = world;
    if (main == null) {
      throw new CathodeException("The main process cannot be reached. " + unavailable);
    }
    return main;
  }

  JsonNode call(String function, @Nullable Object... arguments) {
    return world().call(script(), function, arguments);
  }

  /** See {@code web-request.js}. If the app is gone or frozen, the next step says so. */
  void setRouting(boolean routing) {
    World main = world;
    if (main != null) {
      main.post(script(), "setRouting", routing).endsBy(driver.waiter().callDeadline());
    }
  }

  /** Waits until what the last call put off to the next turn of the event loop has run. */
  void awaitTurn() {
    try {
      driver.until(
          new Expectation("the main process", "to go on"), () -> call("requireNothingPutOff"));
    } catch (AppGoneException quit) {
      // What ran may have been the Quit item.
    }
  }

  Driver driver() {
    return driver;
  }

  void close() {
    Connection open = connection;
    if (open != null) {
      open.close();
    }
  }
}
