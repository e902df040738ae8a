package dev.cathode.timeline;

import dev.cathode.internal.support.Callers;
import dev.cathode.internal.support.Credentials;
import dev.cathode.internal.support.Phrases;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has happened in one app, in order. Any thread may add to it. What a thread adds while it is
 * inside a step becomes part of that step; log lines always stand at the top level.
 */
public final class Timeline {
  /** The newest log lines that are kept between two calls of {@link #drain}. */
  public static final int LOG_LINE_LIMIT = 10_000;

  /** The characters that are kept of one log line. */
  public static final int LOG_LINE_LENGTH = 4_000;

  private static final List<String> INHERITED_SECRETS =
      Stream.<Map<?, ?>>of(System.getenv(), System.getProperties())
          .flatMap(values -> values.entrySet().stream())
          .filter(
              named -> Credentials.isOne(named.getKey().toString(), named.getValue().toString()))
          .map(named -> named.getValue().toString())
          .toList();

  @SuppressWarnings("ThreadLocalUsage") // Nesting belongs to one timeline, not to the JVM.
  private final ThreadLocal<@Nullable Step> openStep = new ThreadLocal<>();

  private final List<Entry> entries = new ArrayList<>();
  private final Deque<LogLine> log = new ArrayDeque<>();
  private final Set<String> secrets = ConcurrentHashMap.newKeySet();
  private long droppedLines;

  /** Runs {@code body} as a step, and gives its result. */
  public <T extends @Nullable Object> T step(String title, Supplier<T> body) {
    Step parent = openStep.get();
    Step step = new Step(title, parent == null ? Callers.nearest() : null);
    add(step);
    openStep.set(step);
    try {
      T result = body.get();
      step.end(null);
      return result;
    } catch (Throwable thrown) {
      step.end(thrown);
      throw thrown;
    } finally {
      openStep.set(parent);
    }
  }

  /** Runs {@code body} as a step. */
  public void step(String title, Runnable body) {
    step(
        title,
        () -> {
          body.run();
          return true;
        });
  }

  /** Runs {@code body} and leaves its steps out, as for the taking of evidence. */
  public <T extends @Nullable Object> T unrecorded(Supplier<T> body) {
    Step parent = openStep.get();
    openStep.set(new Step("", null));
    try {
      return body.get();
    } finally {
      openStep.set(parent);
    }
  }

  /** Adds an entry, to the calling thread's open step if it has one. */
  public void add(Entry entry) {
    Step parent = openStep.get();
    if (parent != null) {
      parent.add(entry);
      return;
    }
    synchronized (this) {
      entries.add(entry);
    }
  }

  /** Notes the element that the calling thread's open step acts on. */
  public void actedOn(Step.Element element) {
    Step step = openStep.get();
    if (step != null) {
      step.actedOn(element);
    }
  }

  /** Adds a file to the report. Secrets are hidden in it only if its media type is one of text. */
  public void attach(String name, String mediaType, byte[] content) {
    add(new Attachment(Instant.now(), name, mediaType, content));
  }

  /** Adds a line, cut to {@link #LOG_LINE_LENGTH}; the source is a word such as {@code console}. */
  public synchronized void log(String source, LogLine.Level level, String text) {
    if (log.size() == LOG_LINE_LIMIT) {
      log.removeFirst();
      droppedLines++;
    }
    log.add(new LogLine(Instant.now(), source, level, Phrases.cut(text, LOG_LINE_LENGTH)));
  }

  /** Marks a value that no report may show. */
  public void hide(String secret) {
    if (!secret.isBlank()) {
      secrets.add(secret);
    }
  }

  /** Hides the value of a variable, setting or option whose name is that of a credential. */
  public void hideIfCredential(String name, String value) {
    if (Credentials.isOne(name, value)) {
      hide(value);
    }
  }

  /**
   * The values that were marked with {@link #hide}, and the credentials in the JVM's variables and
   * system properties.
   */
  public Set<String> secrets() {
    Set<String> all = new HashSet<>(secrets);
    all.addAll(INHERITED_SECRETS);
    return all;
  }

  /** The top-level entries so far, oldest first. */
  public synchronized List<Entry> entries() {
    List<Entry> all = new ArrayList<>(entries);
    if (droppedLines > 0) {
      String note = droppedLines + " earlier log lines were dropped";
      all.add(new LogLine(log.getFirst().time(), "cathode", LogLine.Level.WARNING, note));
    }
    all.addAll(log);
    all.sort(Comparator.comparing(Entry::time));
    return all;
  }

  /** Gives the entries and forgets them, so that tests that share an app each get their own. */
  public synchronized List<Entry> drain() {
    List<Entry> all = entries();
    entries.clear();
    log.clear();
    droppedLines = 0;
    return all;
  }
}
