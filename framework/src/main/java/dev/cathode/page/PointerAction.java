package dev.cathode.page;

import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.PageNotYet;
import dev.cathode.internal.wait.NotYet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One use of the mouse on an element, over as many attempts as it takes to reach it. */
final class PointerAction {
  private final Query query;
  private int obstructions;
  private boolean missed;

  PointerAction(Query query) {
    this.query = query;
  }

  void click(ClickOptions options) {
    perform(
        "to be clickable", "press", options.position(), (input, at) -> input.click(at, options));
  }

  void hover() {
    perform("to be under the mouse", "move", null, Input::move);
  }

  void dragTo(Query destination) {
    destination.until("to be visible", scope -> destination.call(scope, "locate", false));
    perform(
        "to be draggable",
        "press",
        null,
        (input, at) -> {
          input.move(at);
          input.down(MouseButton.LEFT, 1);
        });
    RawInput mouse = new RawInput(query.place());
    try {
      // A drag starts only after some movement, and must start before the page scrolls.
      mouse.send(
          "Start the drag",
          input -> input.glide(new Point(input.position().x() + 6, input.position().y() + 6), 2));
      new PointerAction(destination).carryHere();
    } catch (RuntimeException | AssertionError e) {
      query.place().resolve().window().session().post("Input.cancelDragging", Map.of());
      throw e;
    } finally {
      mouse.send("Drop", input -> input.up(MouseButton.LEFT, 1));
    }
  }

  /** What is being dragged may well cover the destination, so only its place is checked. */
  private void carryHere() {
    query.until(
        "to take the drop",
        scope -> {
          Box box = Sighting.inWindow(scope, query.call(scope, "locate", true), false).box();
          Point middle = new Point(box.x() + box.width() / 2, box.y() + box.height() / 2);
          Input input = new Input(query.driver(), scope.window());
          if (middle.equals(input.position())) {
            // A drop needs a dragover, which follows the dragenter only on a further move.
            input.glide(middle, 1);
            return true;
          }
          input.glide(middle, 2);
          query.driver().waiter().wake();
          throw new NotYet("it was still moving");
        });
  }

  private void perform(
      String goal, String kind, @Nullable Point position, BiConsumer<Input, Point> events) {
    query.until(
        goal,
        scope -> {
          synchronized (InputState.of(scope.window())) {
            Sighting target = aim(scope, kind, position);
            query.driver().timeline().actedOn(target.element());
            deliver(scope, kind, target, input -> events.accept(input, target.point()));
            return true;
          }
        });
  }

  private Sighting aim(Scope scope, String kind, @Nullable Point position) {
    Map<String, @Nullable Object> plan = new HashMap<>();
    plan.put("guard", kind);
    plan.put("position", position == null ? null : Map.of("x", position.x(), "y", position.y()));
    plan.put("obstructions", obstructions);
    plan.put("missed", missed);
    boolean aimed = false;
    boolean underTooltip = false;
    try {
      Sighting target = Sighting.inWindow(scope, query.call(scope, "aim", plan), missed);
      aimed = true;
      return target;
    } catch (PageNotYet notYet) {
      obstructions += notYet.is("covered") ? 1 : 0;
      underTooltip = notYet.seen().startsWith("it was covered by a tooltip");
      throw query.explained(scope, notYet.seen());
    } finally {
      if (!aimed) {
        GuardedInput.cancel(scope);
      }
      if (underTooltip) {
        // It belongs to where the mouse was left, and stays until the mouse goes.
        Input input = new Input(query.driver(), scope.window());
        input.move(new Point(0, 0));
        input.finish();
      }
    }
  }

  private void deliver(Scope scope, String kind, Sighting target, Consumer<Input> events) {
    if (!target.is("guarded")) {
      Input input = new Input(query.driver(), scope.window());
      events.accept(input);
      input.finish();
      return;
    }
    GuardedInput.Verdict verdict = GuardedInput.send(query.driver(), scope, kind, events);
    if (verdict.delivered() == 0) {
      missed = true;
      query.driver().waiter().wake();
      throw new NotYet(
          verdict
              .stray()
              .map(stray -> "the mouse would have landed on " + stray)
              .orElse("the mouse did not reach it; its window may be hidden"));
    }
  }
}
