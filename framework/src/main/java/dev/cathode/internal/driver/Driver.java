package dev.cathode.internal.driver;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.protocol.Connection;
import dev.cathode.internal.script.UserScript;
import dev.cathode.internal.script.World;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all handles of one app share. */
public record Driver(
    Connection connection,
    Targets targets,
    Waiter waiter,
    Timeline timeline,
    Settings settings,
    Queue<CathodeException> handlerFailures) {
  public static Driver over(Connection connection, Settings settings, Timeline timeline) {
    Waiter waiter = new Waiter(settings.get(Setting.COMMAND_TIMEOUT));
    connection.onEnd(waiter::wake);
    return new Driver(
        connection,
        new Targets(connection, waiter),
        waiter,
        timeline,
        settings,
        new ConcurrentLinkedQueue<>());
  }

  public Duration actionTimeout() {
    return settings.get(Setting.ACTION_TIMEOUT);
  }

  /** Runs a step of the timeline. Inside a wait's attempt nothing is recorded: it would repeat. */
  public <T extends @Nullable Object> T step(String title, Supplier<T> body) {
    return waiter.isAttempting()
        ? body.get()
        : timeline.step(
            title,
            () -> {
              throwHandlerFailure();
              return body.get();
            });
  }

  /** Carries a failure from the event thread, where it would go unseen, to the test's thread. */
  public void failNextStep(String message, @Nullable Throwable cause) {
    String whole = cause == null ? message : message + ": " + cause.getMessage();
    timeline.log("cathode", LogLine.Level.ERROR, whole);
    handlerFailures.add(new CathodeException(whole, cause));
    waiter.wake();
  }

  /** Throws the oldest failure given to {@link #failNextStep} that has not been thrown yet. */
  public void throwHandlerFailure() {
    CathodeException failure = connection.isEventThread() ? null : handlerFailures.poll();
    if (failure != null) {
      throw new CathodeException(String.valueOf(failure.getMessage()), failure.getCause());
    }
  }

  /** Runs a step of the timeline that gives no result. */
  public void step(String title, Runnable body) {
    step(
        title,
        () -> {
          body.run();
          return true;
        });
  }

  /** Retries until the attempt throws no {@link NotYet}, and ends at once if the app goes. */
  public <T extends @Nullable Object> T until(
      Expectation expectation, Duration timeout, Supplier<T> attempt) {
    return waiter.until(
        expectation,
        timeout,
        () -> {
          connection.root().requireAlive();
          throwHandlerFailure();
          return attempt.get();
        });
  }

  /** Runs the user's script once, as a step, in the world of what {@code where} names. */
  public JsonNode evaluate(UserScript script, Supplier<World> world, String where) {
    Expectation ready = new Expectation(where, "to be ready for a script");
    Duration resultTimeout = settings.get(Setting.COMMAND_TIMEOUT);
    return step(
        "Evaluate " + script,
        () -> script.evaluate(world, waiter, ready, actionTimeout(), resultTimeout));
  }

  /** As {@link #until(Expectation, Duration, Supplier)}, with the action timeout. */
  public <T extends @Nullable Object> T until(Expectation expectation, Supplier<T> attempt) {
    return until(expectation, actionTimeout(), attempt);
  }

  /**
   * Waits, as a step, for the first of some recorded things that fits.
   *
   * @param plural what a failure calls the things, which it lists by {@code show}
   */
  public <T> T awaitFirst(
      String what,
      String plural,
      Supplier<List<T>> recorded,
      Predicate<T> fits,
      Function<T, String> show) {
    return step(
        "Wait for " + what,
        () ->
            until(
                new Expectation(what, "to come"),
                () -> {
                  List<T> seen = recorded.get();
                  return seen.stream()
                      .filter(fits)
                      .findFirst()
                      .orElseThrow(() -> NotYet.among(plural, seen, show));
                }));
  }
}
