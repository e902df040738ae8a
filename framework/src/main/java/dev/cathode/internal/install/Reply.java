package dev.cathode.internal.install;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;

/** A successful answer, whose content is yet to be read. */
record Reply(HttpURLConnection connection) implements AutoCloseable {
  InputStream body() throws IOException {
    return connection.getInputStream();
  }

  /** Whether the server went on from where it was asked to, instead of starting again. */
  boolean isPartial() throws IOException {
    return connection.getResponseCode() == HttpURLConnection.HTTP_PARTIAL;
  }

  /** The announced length, or -1. */
  long length() {
    return connection.getContentLengthLong();
  }

  /** The JDK takes a connection that closes early for the end of the content. */
  void requireWhole(long received) throws EOFException {
    if (received < length()) {
      throw new EOFException(
          "the connection closed after " + received + " of " + length() + " bytes");
    }
  }

  @Override
  public void close() {
    connection.disconnect();
  }
}
