package dev.cathode.internal.protocol;

/** Carries whole JSON messages, as UTF-8, to and from an app. */
public interface Transport {
  /** Told what arrives, on the transport's one reader thread. */
  interface Receiver {
    void message(byte[] bytes, int offset, int length);

    void closed(String reason);
  }

  /** Starts reading. Returns once messages can be sent. */
  void open(Receiver receiver);

  /** Sends a message. Never blocks, even if the app has stopped reading. */
  void send(byte[] message);

  /** As {@link #send}, when the app is known to have read every earlier message. */
  default void sendAlone(byte[] message) {
    send(message);
  }

  void close();
}
