package dev.cathode.internal.driver;

/** Lets Cathode's packages reach a frame's {@link Place} without that being part of its API. */
public abstract class Placed {
  final Place place;

  protected Placed(Place place) {
    this.place = place;
  }
}
