package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.script.DocumentGone;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Sends input while every frame of the window is on guard: the target's frame lets through what
 * reaches the target, and all else is swallowed. See {@code guard.js}.
 */
final class GuardedInput {
  /** A frozen frame elsewhere in the window must not hold the action up. */
  private static final Duration BYSTANDER_WAIT = Duration.ofMillis(200);

  /**
   * What the guards saw.
   *
   * @param delivered the presses or keys that reached the target
   * @param stray the element that input would have landed on instead
   */
  record Verdict(int delivered, Optional<String> stray) {
    /** The input closed or replaced the document, so it must have arrived. */
    static final Verdict ALL_DELIVERED = new Verdict(Integer.MAX_VALUE, Optional.empty());
  }

  private GuardedInput() {}

  /**
   * Sends the events, for which the guard in {@code scope} has been armed.
   *
   * @param kind as {@code guard.js} names them
   */
  static Verdict send(Driver driver, Scope scope, String kind, Consumer<Input> events) {
    List<World> others = new ArrayList<>(driver.targets().isolatedWorldsIn(scope.window()));
    others.remove(scope.isolated());
    boolean settled = false;
    try {
      tell(scope, others, "arm", kind);
      Input input = new Input(driver, scope.window());
      events.accept(input);
      input.finish();
      Reply own = scope.isolated().post(PageScripts.START, "disarm");
      settled = true;
      List<JsonNode> reports = tell(scope, others, "disarm");
      JsonNode report = scope.isolated().result(own);
      reports.add(0, report);
      Optional<String> stray =
          reports.stream()
              .filter(r -> r.has("stray"))
              .map(r -> r.get("stray").asText())
              .findFirst();
      return new Verdict(report.path("delivered").asInt(), stray);
    } catch (DocumentGone gone) {
      return Verdict.ALL_DELIVERED;
    } catch (AppGoneException gone) {
      // A click on Quit ends the app; if it should not have, the next step says so.
      if (driver.connection().isOpen()) {
        throw gone;
      }
      return Verdict.ALL_DELIVERED;
    } finally {
      if (!settled) {
        others.add(scope.isolated());
        others.forEach(world -> world.postOnce(PageScripts.START, "disarm"));
      }
    }
  }

  /** Takes down the guard of an action that got no further than arming it. */
  static void cancel(Scope scope) {
    scope.isolated().postOnce(PageScripts.START, "disarm");
  }

  private static List<JsonNode> tell(
      Scope scope, List<World> worlds, String function, Object... arguments) {
    Deadline patience = Deadline.after(BYSTANDER_WAIT);
    List<Reply> replies =
        worlds.stream()
            .map(world -> world.postOnce(PageScripts.START, function, arguments))
            .toList();
    List<JsonNode> results = new ArrayList<>();
    for (int i = 0; i < worlds.size(); i++) {
      World world = worlds.get(i);
      try {
        if (scope.isInside(world) || replies.get(i).endsBy(patience)) {
          results.add(world.result(replies.get(i)));
        }
      } catch (DocumentGone | AppGoneException gone) {
        // A frame that has closed or crashed takes no input.
      }
    }
    return results;
  }
}
