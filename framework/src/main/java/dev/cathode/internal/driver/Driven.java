package dev.cathode.internal.driver;

/** An app whose driver Cathode's own packages can reach, without its being in the public API. */
public abstract class Driven {
  protected abstract Driver driver();

  public static Driver driverOf(Driven app) {
    return app.driver();
  }
}
