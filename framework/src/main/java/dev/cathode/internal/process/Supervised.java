package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.Resources;
import dev.cathode.internal.support.Threads;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one process supervisor: a process with everything that it starts, ended together.
 *
 * <p>On Linux and macOS the program runs under {@code hold.sh}, and {@code reap.sh} waits beside it
 * to end the whole tree, even if the JVM is killed. On Windows the tree is ended from Java alone.
 */
public final class Supervised implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Supervised.class);
  private static final boolean POSIX = Platform.current() != Platform.WINDOWS;
  private static final Duration TERM_GRACE = Duration.ofSeconds(2);
  private static final Duration KILL_GRACE = Duration.ofSeconds(10);

  private final String name;
  private final Timeline timeline;

  /** Its number also serves as a memory limit in KB, so it is far above any real one. */
  private final String mark = "CATHODE_LAUNCH_" + new Random().nextLong(1L << 50, 1L << 51);

  private final Output output = new Output();
  private final Process process;
  private final @Nullable Process reaper;
  private final Set<ProcessHandle> noted = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean closed = new AtomicBoolean();

  private Supervised(Command command, String source, Timeline timeline) throws IOException {
    this.name = command.name();
    this.timeline = timeline;
    ProcessBuilder builder =
        new ProcessBuilder(
            POSIX ? script("hold.sh", command.arguments()) : command.argumentsForWindows());
    builder.environment().keySet().retainAll(command.environment().keySet());
    // An inherited value is left alone: its bytes need not survive a round trip through a string.
    command.environment().entrySet().stream()
        .filter(variable -> !variable.getValue().equals(System.getenv(variable.getKey())))
        .forEach(
            variable ->
                builder
                    .environment()
                    .put(
                        variable.getKey(),
                        NativeText.requireEncodable(
                            variable.getValue(), "The value of " + variable.getKey())));
    builder.environment().put(mark, "1");
    builder.directory(command.folder() == null ? null : command.folder().toFile());
    process = builder.redirectErrorStream(!POSIX).start();
    reaper = POSIX ? startReaperThenProgram() : null;
    output.onLine(
        line -> {
          if (Output.isTelling(line)) {
            timeline.log(source, LogLine.Level.INFO, line);
          }
        });
  }

  /**
   * Starts the command.
   *
   * @param source what its output is called on the timeline
   */
  public static Supervised start(Command command, String source, Timeline timeline) {
    command.hideCredentials(timeline);
    command.arguments().forEach(NativeText::requireEncodable);
    Path folder = command.folder();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new LaunchException(
          command.name()
              + " cannot run in "
              + folder.toAbsolutePath()
              + ": there is no such folder.");
    }
    try {
      Supervised started = new Supervised(command, source, timeline);
      AtExit.register(started);
      started.watch();
      return started;
    } catch (IOException e) {
      throw new LaunchException(command.name() + " could not be started: " + e.getMessage(), e);
    }
  }

  private List<String> script(String resource, List<String> arguments) {
    List<String> line = new ArrayList<>();
    if (Platform.current() == Platform.LINUX) {
      line.add("setsid");
    }
    line.addAll(List.of("/bin/sh", "-c", Resources.text(Supervised.class, resource), "sh", mark));
    line.addAll(arguments);
    return line;
  }

  /** The holder runs the program only when told, so that it is never without a reaper. */
  private Process startReaperThenProgram() throws IOException {
    Process started = null;
    try {
      started = reaperScript(Long.toString(process.pid()));
      try (InputStream ready = started.getInputStream()) {
        if (ready.read() < 0) {
          throw new IOException("the script that cleans up after it ended too soon");
        }
      }
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      return started;
    } catch (IOException e) {
      process.destroyForcibly();
      if (started != null) {
        started.destroyForcibly();
      }
      throw e;
    }
  }

  private Process reaperScript(String... arguments) throws IOException {
    return new ProcessBuilder(script("reap.sh", List.of(arguments)))
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the listener.
  private void watch() {
    Threads.start("output", this::readOutput);
    process.onExit().thenAccept(ended -> output.exit(ended.exitValue()));
  }

  private void readOutput() {
    try {
      Lines.read(POSIX ? process.getErrorStream() : process.getInputStream(), this::take);
    } catch (IOException e) {
      LOG.debug("The output of {} ended abruptly", name, e);
    }
  }

  /** The holder reports the exit code in the stream, so it comes after all that was printed. */
  private void take(String line) {
    int at = line.lastIndexOf(mark + " ");
    String printed = at < 0 ? line : line.substring(0, at);
    if (!printed.isEmpty()) {
      output.add(printed);
    }
    if (at >= 0) {
      output.exit(Integer.parseInt(line.substring(at + mark.length() + 1)));
    }
  }

  public Output output() {
    return output;
  }

  /** What the program reads on descriptor 3. There is none on Windows. */
  public OutputStream pipeToProgram() {
    return process.getOutputStream();
  }

  /** What the program writes on descriptor 4. There is none on Windows. */
  public InputStream pipeFromProgram() {
    return process.getInputStream();
  }

  /** The program's process, while it runs. */
  public Optional<ProcessHandle> handle() {
    return POSIX
        ? process.children().findFirst()
        : Optional.of(process.toHandle()).filter(ProcessHandle::isAlive);
  }

  /** Whether anything that the program started may still run, now that it has exited itself. */
  public boolean hasSurvivors() {
    String holder = Long.toString(process.pid());
    try (InputStream out = reaperScript(holder, "list").getInputStream()) {
      return new String(out.readAllBytes(), StandardCharsets.US_ASCII)
          .lines()
          .anyMatch(pid -> !pid.equals(holder));
    } catch (IOException e) {
      return true;
    }
  }

  /** Such as {@code The app exited with code 3.} */
  public String describeExit(int code) {
    boolean signalled = POSIX && code > 128 && code < 160;
    return signalled
        ? name + " was ended by signal " + (code - 128) + " (exit code " + code + ")."
        : name + " exited with code " + code + ".";
  }

  /**
   * Waits for a line of output that the pattern finds something in.
   *
   * @param awaited what such a line means, to follow "before it", such as {@code was listening}
   * @throws LaunchException if the program exits first, or the deadline passes
   */
  public Matcher awaitLine(Pattern pattern, String awaited, Deadline deadline) {
    BlockingQueue<Optional<Matcher>> first = new LinkedBlockingQueue<>(1);
    output.onLine(
        line ->
            Optional.of(pattern.matcher(line))
                .filter(Matcher::find)
                .ifPresent(match -> first.offer(Optional.of(match))));
    output.onExit(code -> first.offer(Optional.empty()));
    try {
      Optional<Matcher> found = first.poll(deadline.remainingNanos(), TimeUnit.NANOSECONDS);
      if (found != null && found.isPresent()) {
        return found.get();
      }
    } catch (InterruptedException e) {
      throw Threads.interrupted(name + " to start", e);
    }
    String what =
        output.exitCode().map(this::describeExit).orElse(name + " took over " + deadline + ".");
    throw new LaunchException(what + " That was before it " + awaited + ".\n" + output.tail());
  }

  /**
   * Asks the program to quit, then sends TERM, then KILL, and ends all that it started.
   *
   * @param quit asks, and tells whether the program went in time
   */
  public void stop(BooleanSupplier quit) {
    if (!closed.compareAndSet(false, true)) {
      return;
    }
    // Once the program is gone, a child that left both the session and the mark can't be found.
    process.descendants().forEach(noted::add);
    try {
      if (!quit.getAsBoolean()) {
        escalate(" did not quit when asked; sending TERM.");
        if (!terminate()) {
          escalate(" did not end on TERM; sending KILL.");
        }
      }
    } finally {
      kill();
    }
  }

  /** Sends TERM, then KILL, and ends all that the program started. */
  @Override
  public void close() {
    stop(
        () -> {
          if (output.exitCode().isEmpty() && !terminate()) {
            escalate(" did not end on TERM; sending KILL.");
          }
          return true;
        });
  }

  private void escalate(String note) {
    LOG.warn("{}{}", name, note);
    timeline.log("cathode", LogLine.Level.WARNING, name + note);
  }

  private boolean terminate() {
    if (reaper == null) {
      process.destroy();
    } else {
      try {
        reaper.getOutputStream().write("TERM\n".getBytes(StandardCharsets.US_ASCII));
        reaper.getOutputStream().flush();
      } catch (IOException e) {
        return false;
      }
    }
    return output.awaitExit(TERM_GRACE);
  }

  /** Ends the program and all that it started, at once. */
  public void kill() {
    closed.set(true);
    // An interrupted test must not leave its processes behind.
    boolean interrupted = Thread.interrupted();
    try {
      if (output.exitCode().isEmpty()) {
        process.descendants().forEach(noted::add);
      }
      noted.forEach(ProcessHandle::destroyForcibly);
      if (reaper != null) {
        reaper.getOutputStream().close();
        reaper.waitFor(KILL_GRACE.toMillis(), TimeUnit.MILLISECONDS);
      }
    } catch (IOException e) {
      LOG.warn("Some processes of {} may be left", name, e);
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      process.toHandle().destroyForcibly();
      AtExit.forget(this);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
