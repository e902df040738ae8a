package dev.cathode.vscode.internal.launch;

import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;

/** A code-server that has begun to listen on loopback. */
public record Server(Supervised process, int port) {

  /** How it ended, with its last output. */
  Optional<String> end() {
    return process
        .output()
        .exitCode()
        .map(code -> process.describeExit(code) + "\n" + process.output().tail());
  }

  /** That it has ended or is frozen, for a failure's message. */
  Optional<String> trouble() {
    return troubleWithin(Deadline.SIGN_OF_LIFE);
  }

  Optional<String> troubleWithin(Duration limit) {
    try (Socket socket = request("/healthz", limit)) {
      if (socket.getInputStream().read() >= 0) {
        return Optional.empty();
      }
    } catch (IOException silent) {
      // The reason is told below.
    }
    // A dying server's sockets close before its exit code is known.
    process.output().awaitExit(Duration.ofMillis(500));
    String frozen = "code-server is frozen or overloaded: it did not answer within %s.";
    return end().or(() -> Optional.of(frozen.formatted(Phrases.duration(limit))));
  }

  /** Sends a request, and leaves the answer to the caller. */
  Socket request(String path, Duration limit) throws IOException {
    int millis = (int) Math.max(1, Math.min(Integer.MAX_VALUE, limit.toMillis()));
    Socket socket = new Socket(Proxy.NO_PROXY);
    try {
      socket.setSoTimeout(millis);
      socket.connect(new InetSocketAddress("127.0.0.1", port), millis);
      socket
          .getOutputStream()
          .write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
      return socket;
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }
}
