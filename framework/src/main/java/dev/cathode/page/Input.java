package dev.cathode.page;

import dev.cathode.AppGoneException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Platform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A run of trusted input events for one window. They are sent without waiting for each other, and
 * always to the window's own session, from where Chromium routes them into frames.
 */
final class Input {
  private final Driver driver;
  private final Target window;
  private final InputState state;
  private final List<Reply> sent = new ArrayList<>();

  Input(Driver driver, Target window) {
    this.driver = driver;
    this.window = window;
    this.state = InputState.of(window);
  }

  Point position() {
    return state.position;
  }

  void move(Point to) {
    state.position = to;
    mouse(
        "mouseMoved",
        state.buttons.stream().findFirst().map(MouseButton::protocolName).orElse("none"),
        Map.of());
  }

  /** Waits after each step, since Chromium merges moves that come within one frame. */
  void glide(Point to, int steps) {
    Point from = state.position;
    for (int step = 1; step < steps; step++) {
      double part = (double) step / steps;
      move(new Point(from.x() + (to.x() - from.x()) * part, from.y() + (to.y() - from.y()) * part));
      finish();
    }
    move(to);
    finish();
  }

  void down(MouseButton button, int clickCount) {
    state.buttons.add(button);
    mouse("mousePressed", button.protocolName(), Map.of("clickCount", clickCount));
  }

  void up(MouseButton button, int clickCount) {
    state.buttons.remove(button);
    mouse("mouseReleased", button.protocolName(), Map.of("clickCount", clickCount));
  }

  void click(Point at, ClickOptions options) {
    options.modifiers().forEach(this::keyDown);
    move(at);
    for (int count = 1; count <= options.clickCount(); count++) {
      down(options.button(), count);
      up(options.button(), count);
    }
    options.modifiers().forEach(this::keyUp);
  }

  void wheel(double deltaX, double deltaY) {
    mouse("mouseWheel", "none", Map.of("deltaX", deltaX, "deltaY", deltaY));
  }

  private void mouse(String type, String button, Map<String, ?> more) {
    Map<String, Object> event = new HashMap<>(more);
    event.put("type", type);
    event.put("x", state.position.x());
    event.put("y", state.position.y());
    event.put("button", button);
    event.put("buttons", state.buttons.stream().mapToInt(MouseButton::bit).sum());
    event.put("modifiers", state.modifiers);
    post("Input.dispatchMouseEvent", event);
  }

  void keyDown(Key key) {
    state.modifiers |= key.modifierBit();
    post("Input.dispatchKeyEvent", KeyEvents.down(key, state.modifiers, Platform.current()));
  }

  void keyUp(Key key) {
    state.modifiers &= ~key.modifierBit();
    post("Input.dispatchKeyEvent", KeyEvents.up(key, state.modifiers));
  }

  void press(List<Key> chord) {
    chord.forEach(this::keyDown);
    for (int i = chord.size() - 1; i >= 0; i--) {
      keyUp(chord.get(i));
    }
  }

  void type(List<Key> keys) {
    for (Key key : keys) {
      keyDown(key);
      keyUp(key);
    }
  }

  void insertText(String text) {
    post("Input.insertText", Map.of("text", text));
  }

  private void post(String method, Map<String, ?> params) {
    sent.add(window.session().post(method, params));
  }

  /**
   * Waits until the page has handled every event. Input that closes the window or the app has
   * arrived.
   */
  void finish() {
    try {
      for (Reply reply : sent) {
        reply.await(driver.waiter().callDeadline());
      }
    } catch (CdpException e) {
      if (e.reason() != CdpException.Reason.TARGET_CLOSED && !window.isClosed()) {
        throw e;
      }
    } catch (AppGoneException e) {
      if (window.isCrashed()) {
        throw e;
      }
    } finally {
      sent.clear();
    }
  }
}
