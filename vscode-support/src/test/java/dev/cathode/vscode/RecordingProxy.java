package dev.cathode.vscode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.internal.support.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A proxy on loopback that notes what it is asked for, and passes nothing on. */
final class RecordingProxy implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final List<String> requests = new CopyOnWriteArrayList<>();

  RecordingProxy() throws IOException {
    Threads.start("proxy", this::accept);
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        Threads.start("proxy-request", () -> refuse(socket));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void refuse(Socket socket) {
    try (socket) {
      new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
          .lines()
          .findFirst()
          .ifPresent(requests::add);
      socket
          .getOutputStream()
          .write("HTTP/1.1 502 No\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
    } catch (IOException | UncheckedIOException gone) {
      // The editor gave up first.
    }
  }

  /** Sends both Chromium's and Node's requests here. */
  VsCodeOptions usedBy(VsCodeOptions options) {
    String address = "http://127.0.0.1:" + listener.getLocalPort();
    VsCodeOptions proxied = options.withArgs("--proxy-server=" + address);
    for (String name : List.of("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")) {
      proxied = proxied.withEnv(name, address);
    }
    return proxied;
  }

  List<String> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
