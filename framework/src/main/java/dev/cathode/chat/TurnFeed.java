package dev.cathode.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.script.DocumentGone;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings a turn's changes out of the page, each once and in order. It does so also while the test
 * is not looking, since a crash takes with it whatever is still in the page.
 */
final class TurnFeed {
  private static final Executor SOON =
      CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS);

  private final World world;
  private final String id;
  private final Supplier<String> silence;
  private final Consumer<JsonNode> onChanges;
  private final Deque<Reply> unread = new ArrayDeque<>();
  private JsonNode latest = MissingNode.getInstance();
  private @Nullable RuntimeException failure;
  private boolean lookedLately;
  private volatile boolean ended;

  TurnFeed(World world, String id, Supplier<String> silence, Consumer<JsonNode> onChanges) {
    this.world = world;
    this.id = id;
    this.silence = silence;
    this.onChanges = onChanges;
  }

  void start() {
    SOON.execute(this::keepUp);
  }

  /**
   * The state of the chat now.
   *
   * @throws DocumentGone if the document in which the turn began is no longer there
   * @throws NotYet if the app does not answer by the deadline; a late answer is still taken in
   */
  JsonNode look(boolean wakeOnAnyChange, Deadline deadline) {
    if (!post(wakeOnAnyChange).endsBy(deadline)) {
      throw new NotYet(
          "the app did not answer: it is frozen, or busy in a script." + silence.get());
    }
    return read();
  }

  void end() {
    ended = true;
    world.post(ChatUi.SCRIPT, "end", id);
  }

  private synchronized Reply post(boolean wakeOnAnyChange) {
    lookedLately = true;
    unread.add(world.post(ChatUi.SCRIPT, "look", id, wakeOnAnyChange));
    return unread.getLast();
  }

  private synchronized JsonNode read() {
    while (failure == null
        && !unread.isEmpty()
        && unread.element().endsBy(Deadline.after(Duration.ZERO))) {
      try {
        latest = world.result(unread.remove());
        onChanges.accept(latest);
      } catch (CathodeException | DocumentGone e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
    return latest;
  }

  private synchronized void keepUp() {
    try {
      JsonNode seen = read();
      if (ended || seen.path("settled").asBoolean()) {
        return;
      }
      if (unread.isEmpty() && !lookedLately) {
        post(false);
      }
      lookedLately = false;
      SOON.execute(this::keepUp);
    } catch (CathodeException | DocumentGone e) {
      // The test's next look throws it.
      failure = e;
    }
  }
}
