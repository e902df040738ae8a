package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.visual.Picture;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Takes pictures that can be compared: with no caret, no animation, and the masks painted on. */
final class Sitting {
  private static final Script POSE = Script.isolated(Sitting.class, "/dev/cathode/page/pose.js");

  /** A frozen frame elsewhere in the window must not hold the picture up. */
  private static final Duration FRAME_WAIT = Duration.ofMillis(500);

  private final Place place;
  private final Function<Scope, Screenshots.Shot> camera;
  private final List<Locator> masks;

  Sitting(Place place, Function<Scope, Screenshots.Shot> camera, List<Locator> masks) {
    this.place = place;
    this.camera = camera;
    this.masks = masks;
  }

  /** One attempt. */
  Picture take() {
    Scope scope = place.resolve();
    List<World> worlds = place.driver().targets().isolatedWorldsIn(scope.window());
    try {
      Deadline patience = Deadline.after(FRAME_WAIT);
      worlds.stream()
          .map(world -> world.postOnce(POSE, "pose"))
          .toList()
          .forEach(reply -> reply.endsBy(patience));
      Screenshots.Shot shot = shoot(scope);
      Picture picture = Picture.decode(shot.png());
      for (Locator mask : masks) {
        boxesOf(mask.query(), scope.window()).forEach(box -> paint(picture, shot.region(), box));
      }
      return picture;
    } finally {
      worlds.forEach(world -> world.postOnce(POSE, "relax"));
    }
  }

  /** A window that is between two documents refuses, and may well do better soon. */
  private Screenshots.Shot shoot(Scope scope) {
    try {
      return camera.apply(scope);
    } catch (CathodeException e) {
      if (Objects.requireNonNullElse(e.getCause(), e) instanceof CdpException refusal
          && refusal.reason() != CdpException.Reason.TIMED_OUT) {
        throw new NotYet("it gave no picture: " + refusal.getMessage());
      }
      throw e;
    }
  }

  private List<Box> boxesOf(Query mask, Target window) {
    Scope scope = mask.place().resolve();
    if (scope.window() != window) {
      throw new CathodeException("The mask " + mask + " is in another window than the screenshot.");
    }
    List<Box> boxes = new ArrayList<>();
    for (JsonNode report : mask.call(scope, "locateVisible")) {
      boxes.add(Sighting.inWindow(scope, report, false).box());
    }
    return boxes;
  }

  /** A pixel more on each side covers the rounding of the picture's own edges. */
  private static void paint(Picture picture, Box region, Box box) {
    double scaleX = picture.width() / region.width();
    double scaleY = picture.height() / region.height();
    double left = (box.x() - region.x()) * scaleX;
    double top = (box.y() - region.y()) * scaleY;
    picture.mask(
        left - 1, top - 1, left + box.width() * scaleX + 1, top + box.height() * scaleY + 1);
  }
}
