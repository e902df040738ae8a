package dev.cathode.internal.protocol;

import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Chromium's {@code --remote-debugging-pipe}: each message ends with a NUL byte. */
public final class PipeTransport implements Transport {
  private static final int BUFFER_SIZE = 1 << 16;

  /** An empty pipe takes this much without blocking, on every system. */
  private static final int LEAST_CAPACITY = 4096;

  private final InputStream in;
  private final OutputStream out;
  private final BlockingQueue<byte[]> outbox = new LinkedBlockingQueue<>();
  private final Thread writer = Threads.named("pipe-writer").newThread(this::writeAll);

  public PipeTransport(InputStream in, OutputStream out) {
    this.in = in;
    this.out = out;
  }

  @Override
  public void open(Receiver receiver) {
    writer.start();
    Threads.start(
        "pipe-reader",
        () -> {
          String reason = "the pipe closed";
          try (in) {
            readAll(receiver);
          } catch (IOException | OutOfMemoryError e) {
            reason = "the pipe could not be read: " + e;
          } finally {
            receiver.closed(reason);
          }
        });
  }

  private void readAll(Receiver receiver) throws IOException {
    byte[] buffer = new byte[BUFFER_SIZE];
    int filled = 0;
    for (int count; (count = in.read(buffer, filled, buffer.length - filled)) >= 0; ) {
      int start = 0;
      for (int i = filled; i < filled + count; i++) {
        if (buffer[i] == 0) {
          receiver.message(buffer, start, i - start);
          start = i + 1;
        }
      }
      filled += count - start;
      if (start > 0) {
        // A buffer that grew for one huge message is let go.
        byte[] next =
            buffer.length > BUFFER_SIZE && filled < BUFFER_SIZE ? new byte[BUFFER_SIZE] : buffer;
        System.arraycopy(buffer, start, next, 0, filled);
        buffer = next;
      } else if (filled == buffer.length) {
        buffer = Arrays.copyOf(buffer, buffer.length * 2);
      }
    }
  }

  @Override
  public void send(byte[] message) {
    outbox.add(message);
  }

  /** Spares the wait for the writer's thread to wake, which is a good part of a small call. */
  @Override
  public void sendAlone(byte[] message) {
    if (message.length >= LEAST_CAPACITY) {
      send(message);
      return;
    }
    try {
      out.write(message);
      out.write(0);
      out.flush();
    } catch (IOException closed) {
      // The reader reports the end of the pipe.
    }
  }

  /** A thread of its own, since a frozen app would block the caller past any deadline. */
  private void writeAll() {
    try (out) {
      while (true) {
        out.write(outbox.take());
        out.write(0);
        if (outbox.isEmpty()) {
          out.flush();
        }
      }
    } catch (IOException | InterruptedException closed) {
      // The reader reports the end of the pipe.
      outbox.clear();
    }
  }

  @Override
  public void close() {
    writer.interrupt();
  }
}
