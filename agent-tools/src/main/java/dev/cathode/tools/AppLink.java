package dev.cathode.tools;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driven;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.process.Scratch;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Threads;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.internal.log.Subject;
import dev.cathode.vscode.VsCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a connection to the target: launches or attaches at first use, and again after a loss. */
final class AppLink implements AutoCloseable {
  private static final Duration HEARTBEAT = Duration.ofSeconds(2);

  private final AppTarget target;
  private final Timeline timeline;
  private final Consumer<String> notes;
  private final ScheduledExecutorService heart =
      Executors.newSingleThreadScheduledExecutor(Threads.named("heartbeat"));
  private volatile @Nullable ElectronApp app;
  private @Nullable VsCode editor;
  private @Nullable Scratch profile;
  private boolean everConnected;
  private boolean closed;

  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
  AppLink(AppTarget target, Timeline timeline, Consumer<String> notes) {
    this.target = target;
    this.timeline = timeline;
    this.notes = notes;
    if (isAttached()) {
      heart.scheduleWithFixedDelay(
          this::beat, HEARTBEAT.toMillis(), HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  synchronized ElectronApp app() {
    if (closed) {
      throw new CathodeException("The tools have been closed.");
    }
    ElectronApp last = app;
    if (last != null && isUsable(last)) {
      return last;
    }
    drop();
    ElectronApp next = everConnected && isAttached() ? awaitAttach() : connect();
    if (everConnected) {
      notes.accept(
          isAttached()
              ? "The connection was lost, and has been made again."
              : "The app had quit or crashed, and has been started again. Earlier refs are stale.");
    }
    everConnected = true;
    app = next;
    return next;
  }

  /** The app, if it is connected now. */
  Optional<ElectronApp> current() {
    return Optional.ofNullable(app).filter(AppLink::isConnected);
  }

  boolean isEditor(Supplier<Page> window) {
    return isAttached()
        ? window.get().locator(".monaco-workbench").count() > 0
        : target.kind() == Subject.Kind.VSCODE;
  }

  synchronized VsCode editor() {
    app();
    if (editor == null && isAttached()) {
      editor = VsCode.attach(target.address(), target.settings(), timeline);
    }
    if (editor == null) {
      throw new CathodeException(
          "The target is not VS Code. Start with --vscode, or attach to an editor.");
    }
    return editor;
  }

  private boolean isUsable(ElectronApp last) {
    if (!isConnected(last)) {
      return false;
    }
    // One crashed tab among others is no reason to lose those.
    List<Target> open = Driven.driverOf(last).targets().all();
    return isAttached()
        || open.isEmpty()
        || !open.stream().allMatch(part -> part.window().isCrashed());
  }

  private static boolean isConnected(ElectronApp app) {
    return Driven.driverOf(app).connection().isOpen();
  }

  private ElectronApp connect() {
    return switch (target.kind()) {
      case ATTACH -> ElectronApp.attach(target.address(), target.settings(), timeline);
      case VSCODE -> {
        VsCode launched = VsCode.launch(target.editorOptions().withTimeline(timeline));
        editor = launched;
        yield launched.app();
      }
      default ->
          ElectronApp.launch(target.launchOptions(this::temporaryProfile).withTimeline(timeline));
    };
  }

  /** An app that restarts takes a while to listen again. */
  private ElectronApp awaitAttach() {
    Deadline deadline = Deadline.after(target.settings().get(Setting.CONNECT_TIMEOUT));
    return new Waiter(deadline.timeout())
        .until(
            deadline,
            () -> {
              try {
                return connect();
              } catch (LaunchException e) {
                throw new NotYet(String.valueOf(e.getMessage()));
              }
            },
            last -> {
              throw new LaunchException(
                  "The app has gone, and was not back after " + deadline + ". " + last.seen());
            });
  }

  private Path temporaryProfile() {
    if (profile == null) {
      profile = Scratch.create();
    }
    return profile.path();
  }

  /**
   * A socket can die without a word, as in a tunnel, while a launched app's pipe cannot. Dropping a
   * silent one costs nothing: the app runs on, and the refs live in its pages.
   */
  private void beat() {
    current()
        .ifPresent(
            attached -> {
              try {
                attached.cdp().send("Browser.getVersion");
              } catch (CathodeException silent) {
                attached.close();
              }
            });
  }

  private boolean isAttached() {
    return target.kind() == Subject.Kind.ATTACH;
  }

  private void drop() {
    try (ElectronApp oldApp = app;
        VsCode oldEditor = editor) {
      app = null;
      editor = null;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    heart.shutdownNow();
    try (Scratch folder = profile) {
      drop();
    }
  }
}
