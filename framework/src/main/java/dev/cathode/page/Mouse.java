package dev.cathode.page;

import dev.cathode.internal.driver.Place;

/** A window's mouse, in CSS pixels of its viewport, with no waiting and no checks. */
public final class Mouse {
  private final RawInput input;

  Mouse(Place place) {
    input = new RawInput(place);
  }

  public void move(double x, double y) {
    input.send("Move the mouse to " + x + ", " + y, events -> events.move(new Point(x, y)));
  }

  /** Moves in even steps, each of which the page sees. */
  public void move(double x, double y, int steps) {
    input.send("Move the mouse to " + x + ", " + y, events -> events.glide(new Point(x, y), steps));
  }

  public void click(double x, double y) {
    click(x, y, ClickOptions.left());
  }

  public void click(double x, double y, ClickOptions options) {
    input.send(
        options.verb() + " at " + x + ", " + y, events -> events.click(new Point(x, y), options));
  }

  public void dblclick(double x, double y) {
    click(x, y, ClickOptions.left().withClickCount(2));
  }

  public void down() {
    down(MouseButton.LEFT);
  }

  public void down(MouseButton button) {
    input.send("Hold the " + button.protocolName() + " button", events -> events.down(button, 1));
  }

  public void up() {
    up(MouseButton.LEFT);
  }

  public void up(MouseButton button) {
    input.send("Release the " + button.protocolName() + " button", events -> events.up(button, 1));
  }

  /** Turns the wheel where the mouse is. Scrolling may go on after this returns. */
  public void wheel(double deltaX, double deltaY) {
    input.send(
        "Turn the wheel by " + deltaX + ", " + deltaY, events -> events.wheel(deltaX, deltaY));
  }
}
