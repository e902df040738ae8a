package dev.cathode.console;

import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.LogLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The newest {@value #KEPT} messages of an app, from all its windows and its main process. */
public final class ConsoleLog {
  /** How many messages are kept. */
  public static final int KEPT = 5_000;

  private static final int LONGEST_TEXT = 20_000;

  private final Driver driver;
  private final Deque<ConsoleMessage> messages = new ArrayDeque<>();

  /** Errors are kept apart, so that no flood of logging pushes one out. */
  private final Deque<ConsoleMessage> errors = new ArrayDeque<>();

  /** For Cathode's own use; tests get it from {@code ElectronApp.console()}. */
  public ConsoleLog(Driver driver) {
    this.driver = driver;
    driver.targets().prepareEach(this::listen);
  }

  private void listen(Target target) {
    listen(target.session(), target::url);
    target
        .session()
        .track(
            "Runtime.exceptionThrown",
            event ->
                add(
                    new ConsoleMessage(
                        ConsoleMessage.Kind.UNCAUGHT,
                        World.describeException(event.path("exceptionDetails")),
                        target.url())));
    target
        .session()
        .track(
            "Inspector.targetCrashed",
            event ->
                add(
                    new ConsoleMessage(
                        ConsoleMessage.Kind.CRASH, "The renderer crashed.", target.url())));
  }

  /** For Cathode's own use: takes in the console calls of a session. */
  public void listen(Session session, Supplier<String> source) {
    session.track(
        "Runtime.consoleAPICalled",
        event -> {
          ConsoleMessage.Kind kind =
              switch (event.path("type").asText()) {
                case "error", "assert" -> ConsoleMessage.Kind.ERROR;
                case "warning" -> ConsoleMessage.Kind.WARNING;
                default -> ConsoleMessage.Kind.LOG;
              };
          add(new ConsoleMessage(kind, ConsoleText.of(event.path("args")), source.get()));
        });
  }

  /** For Cathode's own use. */
  public void add(ConsoleMessage whole) {
    ConsoleMessage message =
        new ConsoleMessage(whole.kind(), Phrases.cut(whole.text(), LONGEST_TEXT), whole.source());
    synchronized (this) {
      keep(messages, message);
      if (message.isError()) {
        keep(errors, message);
      }
    }
    boolean printed = message.kind().compareTo(ConsoleMessage.Kind.UNCAUGHT) < 0;
    // What the main process prints is on the timeline already, as the app's output.
    if (!(printed && message.source().equals(ConsoleMessage.MAIN_PROCESS))) {
      LogLine.Level level =
          message.isError()
              ? LogLine.Level.ERROR
              : message.kind() == ConsoleMessage.Kind.WARNING
                  ? LogLine.Level.WARNING
                  : LogLine.Level.INFO;
      String lead = message.kind() == ConsoleMessage.Kind.UNCAUGHT ? "Uncaught " : "";
      driver.timeline().log("console", level, lead + message.text());
    }
    driver.waiter().wake();
  }

  private static void keep(Deque<ConsoleMessage> kept, ConsoleMessage message) {
    if (kept.size() == KEPT) {
      kept.removeFirst();
    }
    kept.add(message);
  }

  /** The messages so far, oldest first. */
  public synchronized List<ConsoleMessage> messages() {
    return List.copyOf(messages);
  }

  /** The logged errors, uncaught errors and crashes so far. */
  public synchronized List<ConsoleMessage> errors() {
    return List.copyOf(errors);
  }

  /** The first message that contains the text, whether it has come already or is waited for. */
  public ConsoleMessage waitForMessage(String part) {
    return await(
        "a console message with " + Phrases.quote(part), message -> message.text().contains(part));
  }

  /** The first message that fits, whether it has come already or is waited for. */
  public ConsoleMessage waitForMessage(Predicate<ConsoleMessage> fits) {
    return await("a fitting console message", fits);
  }

  private ConsoleMessage await(String what, Predicate<ConsoleMessage> fits) {
    return driver.awaitFirst(what, "messages", this::messages, fits, ConsoleMessage::text);
  }

  /** Forgets the messages so far. */
  public synchronized void clear() {
    messages.clear();
    errors.clear();
  }
}
