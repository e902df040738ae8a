package dev.cathode.internal.process;

import dev.cathode.internal.support.Phrases;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A process's last lines and its exit code, and the means to wait for either. */
public final class Output {
  private static final int KEPT_LINES = 200;
  private static final int SHOWN_LINES = 30;
  private static final int SHOWN_LINE_LENGTH = 500;

  /** Says nothing of the app. The inspector's address is also the secret that guards it. */
  private static final Pattern NOISE =
      Pattern.compile(
          "^Debugger (listening|ending|attached)|^Waiting for the debugger|^For help, see: https://nodejs|:ERROR:(dbus/)?(bus|object_proxy)\\.cc");

  private final Deque<String> lines = new ArrayDeque<>();
  private final List<Consumer<String>> lineListeners = new ArrayList<>();
  private final CountDownLatch exited = new CountDownLatch(1);
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();

  synchronized void add(String line) {
    if (lines.size() == KEPT_LINES) {
      lines.removeFirst();
    }
    lines.add(line);
    lineListeners.forEach(listener -> listener.accept(line));
  }

  static boolean isTelling(String line) {
    return !NOISE.matcher(line).find();
  }

  void exit(int code) {
    exitCode.complete(code);
    exited.countDown();
  }

  /** Gives the listener the lines kept so far and each later one. It must not block. */
  public synchronized void onLine(Consumer<String> listener) {
    lines.forEach(listener);
    lineListeners.add(listener);
  }

  /** Calls the listener once the process has exited and all that it printed has been read. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the listener.
  public void onExit(Consumer<Integer> listener) {
    exitCode.thenAccept(listener);
  }

  public Optional<Integer> exitCode() {
    return Optional.ofNullable(exitCode.getNow(null));
  }

  /** Whether the process exited in time. An interrupt ends the wait and stays set. */
  public boolean awaitExit(Duration timeout) {
    try {
      return exited.await(timeout.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** The last lines, as the closing paragraph of a message. */
  public synchronized String tail() {
    List<String> telling = lines.stream().filter(Output::isTelling).toList();
    if (telling.isEmpty()) {
      return "It printed nothing.";
    }
    return telling.stream()
        .skip(Math.max(0, telling.size() - SHOWN_LINES))
        .map(line -> "  " + Phrases.cut(line, SHOWN_LINE_LENGTH))
        .collect(Collectors.joining("\n", "Its last output:\n", ""));
  }
}
