package dev.cathode.internal.driver;

import java.util.List;
import java.util.Map;

/** Lets Cathode's packages reach a frame's {@link Place} without that being part of its API. */
public abstract class Placed {
  final Place place;

  protected Placed(Place place) {
    this.place = place;
  }

  /** The locator with one more step. */
  protected abstract Placed then(String call, Map<String, ?> step);

  /** The locator with the same steps, which are resolved in the given place. */
  protected abstract Placed movedTo(Place where);

  /** The same locator, whose steps from this one on are spelt in messages as one call. */
  protected abstract Placed respelled(int firstStep, String call);

  /** The steps from the document to the elements. */
  protected abstract List<Map<String, ?>> steps();
}
