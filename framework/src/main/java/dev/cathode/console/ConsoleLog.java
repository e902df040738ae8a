package dev.cathode.console;

import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Newest;
import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.LogLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The newest {@value #KEPT} messages of an app, from all its windows and its main process. */
public final class ConsoleLog {
  /** How many messages are kept. */
  public static final int KEPT = 5_000;

  private static final int LONGEST_TEXT = 20_000;

  private final Driver driver;
  private final Newest<ConsoleMessage> messages =
      new Newest<>(KEPT, "console messages", "console().clear()");

  /** Errors are kept apart, so that no flood of logging pushes one out. */
  private final Newest<ConsoleMessage> errors =
      new Newest<>(KEPT, "console errors", "console().clear()");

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
      messages.add(message);
      if (message.isError()) {
        errors.add(message);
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

  /** For Cathode's own use: the oldest uncaught error that is still kept. */
  public Optional<ConsoleMessage> firstUncaught() {
    return errors.kept().stream()
        .filter(error -> error.kind() == ConsoleMessage.Kind.UNCAUGHT)
        .findFirst();
  }

  /** The messages so far, oldest first. It throws if there were more than are kept. */
  public synchronized List<ConsoleMessage> messages() {
    return messages.whole();
  }

  /** The logged errors, uncaught errors and crashes so far. It throws if some are not kept. */
  public synchronized List<ConsoleMessage> errors() {
    return errors.whole();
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
    return driver.awaitFirst(what, "messages", messages::kept, fits, ConsoleMessage::text);
  }

  /** Forgets the messages so far. */
  public synchronized void clear() {
    messages.clear();
    errors.clear();
  }
}
