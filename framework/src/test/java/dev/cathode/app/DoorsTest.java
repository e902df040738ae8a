package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What someone finds who knows no more of a launch than any local user or web page can. */
@Tag("app")
class DoorsTest {
  private static ElectronApp app;
  private static URI inspector;

  @BeforeAll
  static void launch() {
    Settings defaults =
        Settings.fromSystem().with("cathode.transport", "pipe").with("cathode.display", "virtual");
    app = ElectronApp.launch(Moody.that("").withSettings(defaults));
    inspector = URI.create(app.main().evaluate(String.class, "require('node:inspector').url()"));
  }

  @AfterAll
  static void close() {
    app.close();
  }

  @Test
  void theInspectorOnLoopbackIsTheOnlyOpenPort() throws IOException {
    Path process = Path.of("/proc", Long.toString(app.pid()));
    List<String> held;
    try (Stream<Path> descriptors = Files.list(process.resolve("fd"))) {
      held = descriptors.map(DoorsTest::targetOf).toList();
    }

    assertThat(
            Files.readAllLines(process.resolve("net/tcp")).stream()
                .map(line -> line.strip().split(" +", -1))
                .filter(row -> row[3].equals("0A") && held.contains("socket:[" + row[9] + "]"))
                .map(row -> row[1]))
        .containsExactly("0100007F:%04X".formatted(inspector.getPort()));
    assertThat(Files.readString(process.resolve("cmdline"))).doesNotContain(inspector.getPath());
  }

  private static String targetOf(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor).toString();
    } catch (IOException closedMeanwhile) {
      return "";
    }
  }

  @Test
  void theInspectorNeitherTellsItsAddressNorOpensWithoutIt() throws IOException {
    String upgrade =
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

    assertThat(status("/json/list", "")).isEqualTo("404");
    assertThat(status("/json", "")).isEqualTo("404");
    assertThat(status("/", upgrade)).isEqualTo("400");
    assertThat(status(inspector.getPath(), upgrade)).as("with the secret").isEqualTo("101");
  }

  private static String status(String path, String headers) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), inspector.getPort())) {
      socket.setSoTimeout(30_000);
      String request = "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
      socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
      return new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII)
          .substring(9);
    }
  }

  @Test
  void theDisplayRefusesAClientWithNoCookie() throws IOException {
    String number = app.main().evaluate(String.class, "process.env.DISPLAY.slice(1)");
    ByteBuffer verdict = ByteBuffer.allocate(1);
    try (SocketChannel socket =
        SocketChannel.open(UnixDomainSocketAddress.of("/tmp/.X11-unix/X" + number))) {
      socket.write(ByteBuffer.wrap(new byte[] {'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
      assertThat(socket.read(verdict)).isOne();
    }

    assertThat(verdict.get(0)).as("0 is X11's Failed, and 1 its Success").isZero();
  }
}
