package dev.cathode.tools;

import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A tunnel to a loopback port, whose open connections can fall silent without closing. */
final class Relay implements AutoCloseable {
  private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("relay"));
  private final AtomicInteger era = new AtomicInteger();

  Relay(int port) throws IOException {
    threads.execute(
        () -> {
          try {
            while (true) {
              Socket client = server.accept();
              Socket app = new Socket(server.getInetAddress(), port);
              threads.execute(() -> pump(client, app));
              threads.execute(() -> pump(app, client));
            }
          } catch (IOException closed) {
            // The test is over.
          }
        });
  }

  private void pump(Socket from, Socket to) {
    int born = era.get();
    try (from;
        to) {
      byte[] buffer = new byte[65536];
      for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
        if (born == era.get()) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
    } catch (IOException closed) {
      // The other direction has ended.
    }
  }

  String address() {
    return "127.0.0.1:" + server.getLocalPort();
  }

  void silence() {
    era.incrementAndGet();
  }

  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}
