package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Threads;
import dev.cathode.model.ScriptedModel;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the app of one or more tests, with its timeline and model, which outlast a relaunch. */
final class AppSlot implements Stored, LaunchContext {
  private final Recipe recipe;
  private final Settings settings;
  private final Timeline timeline = new Timeline();
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile @Nullable Running running;
  private @Nullable ScriptedModel model;
  private @Nullable String description;
  private boolean used;
  private boolean spoilt;

  AppSlot(Recipe recipe, Settings settings) {
    this.recipe = recipe;
    this.settings = settings;
  }

  Recipe recipe() {
    return recipe;
  }

  Timeline timeline() {
    return timeline;
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public synchronized ScriptedModel model() {
    if (model == null) {
      model = ScriptedModel.start().reportTo(timeline);
    }
    return model;
  }

  /** The app as it is, alive or not. */
  Optional<Running> running() {
    return Optional.ofNullable(running);
  }

  /** The name and version of the app that was launched last. */
  Optional<String> description() {
    return Optional.ofNullable(description);
  }

  /** Waits until no other test uses the app. */
  void take() {
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Threads.interrupted("another test to finish with the shared app", e);
    }
  }

  void release() {
    turn.unlock();
  }

  <T> T whileTaken(Supplier<T> use) {
    take();
    try {
      return use.get();
    } finally {
      release();
    }
  }

  /** Launches the app, or resets it after an earlier test; if that fails, launches it again. */
  Running ready() {
    Running current = running;
    if (current != null && (spoilt || !current.isAlive() || (used && !resets(current)))) {
      timeline.log("cathode", LogLine.Level.INFO, "The shared app is launched again.");
      stop();
      current = null;
    }
    used = false;
    spoilt = false;
    if (current == null) {
      current = recipe.launcher().apply(this, timeline);
      running = current;
      description = current.description();
    }
    return current;
  }

  private boolean resets(Running current) {
    try {
      current.reset();
      return true;
    } catch (CathodeException | AssertionError e) {
      timeline.log("cathode", LogLine.Level.WARNING, "The reset failed: " + e.getMessage());
      return false;
    }
  }

  /** Makes the next {@link #ready} launch anew if a test has used the app. */
  void requireFresh() {
    spoilt |= used;
  }

  /** Ends a test's use of the app. */
  void testEnded() {
    if (recipe.isolation() == Isolation.TEST) {
      close();
      return;
    }
    used = true;
    spoilt = running().filter(Running::answers).isEmpty();
    startedModel().ifPresent(ScriptedModel::reset);
  }

  private synchronized Optional<ScriptedModel> startedModel() {
    return Optional.ofNullable(model);
  }

  private void stop() {
    Running current = running;
    running = null;
    if (current != null) {
      current.close();
    }
  }

  @Override
  public void close() {
    try {
      stop();
    } finally {
      Optional<ScriptedModel> started = startedModel();
      synchronized (this) {
        model = null;
      }
      started.ifPresent(ScriptedModel::close);
    }
  }
}
