package dev.cathode.internal.driver;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.script.World;
import dev.cathode.internal.wait.Waiter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The live JavaScript contexts, by frame. A frame that moves between processes keeps its id, so its
 * newest context tells which session it is in.
 */
final class Contexts {
  private record Context(
      Target target, int id, String uniqueId, String frameId, boolean isolated, World world) {}

  private final List<Context> live = new ArrayList<>();

  /**
   * A same-site navigation also revives the last document's isolated world, under the same name.
   * Only the one in which the start script runs is taken into use.
   */
  private final List<Context> unstarted = new ArrayList<>();

  private final String worldName;
  private final Waiter waiter;

  Contexts(String worldName, Waiter waiter) {
    this.worldName = worldName;
    this.waiter = waiter;
  }

  void watch(Target target) {
    Session session = target.session();
    session.track("Runtime.executionContextCreated", event -> add(target, event.path("context")));
    session.track(
        "Runtime.bindingCalled",
        event -> {
          if (event.path("payload").asText().equals("started")) {
            started(target, event.path("executionContextId").asInt());
          }
          waiter.wake();
        });
    session.track("Runtime.executionContextsCleared", event -> forget(target));
    session.track(
        "Runtime.executionContextDestroyed",
        event ->
            remove(
                c ->
                    c.target() == target
                        && c.uniqueId().equals(event.path("executionContextUniqueId").asText())));
    session.track(
        "Page.frameDetached",
        event ->
            remove(
                c -> c.target() == target && c.frameId().equals(event.path("frameId").asText())));
  }

  private void add(Target target, JsonNode context) {
    JsonNode frame = context.path("auxData");
    String frameId = frame.path("frameId").asText();
    boolean isolated = context.path("name").asText().equals(worldName);
    if (!isolated && !frame.path("isDefault").asBoolean()) {
      return;
    }
    // Plain ids repeat across processes, so after a navigation one could name another document.
    String uniqueId = context.path("uniqueId").asText();
    World world = new World(target.session(), Map.of("uniqueContextId", uniqueId), waiter);
    synchronized (this) {
      (isolated ? unstarted : live)
          .add(new Context(target, context.path("id").asInt(), uniqueId, frameId, isolated, world));
    }
    waiter.wake();
  }

  private synchronized void started(Target target, int id) {
    Predicate<Context> named = context -> context.target() == target && context.id() == id;
    unstarted.stream().filter(named).forEach(live::add);
    unstarted.removeIf(named);
  }

  void forget(Target target) {
    remove(context -> context.target() == target);
  }

  private void remove(Predicate<Context> which) {
    synchronized (this) {
      live.removeIf(which);
      unstarted.removeIf(which);
    }
    waiter.wake();
  }

  synchronized Optional<World> of(String frameId, boolean isolated) {
    for (int i = live.size() - 1; i >= 0; i--) {
      Context context = live.get(i);
      if (context.isolated() == isolated && context.frameId().equals(frameId)) {
        return Optional.of(context.world());
      }
    }
    return Optional.empty();
  }

  synchronized List<World> isolatedIn(Target window) {
    return live.stream()
        .filter(c -> c.isolated() && c.target().window() == window)
        .map(Context::world)
        .toList();
  }
}
