package dev.cathode.internal.driver;

import java.util.List;
import java.util.Map;

/** Lets Cathode's packages reach a frame's {@link Place} without that being part of its API. */
public abstract class Placed {
  final Place place;

  protected Placed(Place place) {
    this.place = place;
  }

  /** The locator with one more step, which is resolved in the given place. */
  protected abstract Placed then(Place where, String call, Map<String, ?> step);

  /** The same locator, whose steps from this one on are spelt in messages as one call. */
  protected abstract Placed respelled(int firstStep, String call);

  /** The steps from the document to the elements. */
  protected abstract List<Map<String, ?>> steps();
}
