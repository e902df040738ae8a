package dev.cathode.vscode.internal.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the extension host, to show what a real one cannot be made to do. */
class BridgeServerTest {
  private final BridgeServer bridge =
      new BridgeServer(
          Settings.fromSystem().with("cathode.timeout.command", "200ms"), new Timeline());
  private JsonNode address;

  @BeforeEach
  void readAddress(@TempDir Path folder) {
    address = Json.readUserFile(bridge.writeExtension(folder).resolve("address.json"));
  }

  @AfterEach
  void close() {
    bridge.close();
  }

  private Socket connect(String secret) throws IOException {
    Socket socket = new Socket(address.path("host").asText(), address.path("port").asInt());
    socket.getOutputStream().write(secret.getBytes(StandardCharsets.UTF_8));
    return socket;
  }

  private Socket connectAsHost() throws IOException {
    return connect(address.path("secret").asText() + "{}\n");
  }

  @Test
  void listensOnLoopbackAndHangsUpOnAWrongSecret() throws IOException {
    try (Socket stranger = connect(UUID.randomUUID().toString())) {
      assertThat(stranger.getInetAddress().isLoopbackAddress()).isTrue();
      assertThat(stranger.getInputStream().read()).isEqualTo(-1);
      assertThat(bridge.isConnected()).isFalse();
    }
  }

  @Test
  void aHostThatStopsReadingDoesNotHoldTheCallerPastItsDeadline() throws IOException {
    try (Socket frozen = connectAsHost()) {
      assertThatThrownBy(() -> bridge.call("commands.execute", "big", "x".repeat(20_000_000)))
          .hasMessageContaining(
              "After 200 ms the extension host had not finished commands.execute(\"big\")")
          .hasMessageContaining("is frozen");
    }
  }

  @Test
  void aHostThatDiesFailsItsCallsAtOnce() throws IOException {
    HostReply reply;
    try (Socket dying = connectAsHost()) {
      reply = bridge.start("commands.execute", "a");
    }
    assertThatThrownBy(() -> reply.await(Duration.ofMinutes(1)))
        .isInstanceOf(HostLostException.class)
        .hasMessageContainingAll("not sent again", "has crashed");
  }

  @Test
  void aHostThatTakesItsLeaveHasNotCrashed() throws IOException {
    try (Socket leaving = connectAsHost()) {
      HostReply reply = bridge.start("commands.execute", "a");
      leaving.getOutputStream().write("{\"leaving\":true}\n".getBytes(StandardCharsets.UTF_8));
      leaving.shutdownOutput();

      assertThatThrownBy(() -> reply.await(Duration.ofMinutes(1)))
          .hasMessageEndingWith("not sent again.");
    }
  }
}
