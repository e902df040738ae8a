package dev.cathode.cdp;

/** A listener or handler that is in force until this is closed. */
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
