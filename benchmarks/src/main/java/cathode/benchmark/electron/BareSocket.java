package cathode.benchmark.electron;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ServerHandshake;

/** The least that speaks the protocol to an app's first window. */
final class BareSocket extends WebSocketClient {
  private final ObjectMapper json = new ObjectMapper();
  private final Map<Integer, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();
  private final CompletableFuture<String> session = new CompletableFuture<>();
  private int lastId;

  BareSocket(URI endpoint) {
    super(endpoint);
    setDaemon(true);
    setTcpNoDelay(true);
    connect();
    session.join();
  }

  /** Gives the whole reply, with its result or its error. */
  CompletableFuture<JsonNode> post(String method, Map<String, ?> params) {
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    pending.put(++lastId, reply);
    write(Map.of("id", lastId, "method", method, "params", params, "sessionId", session.join()));
    return reply;
  }

  private void write(Map<String, ?> message) {
    try {
      send(json.writeValueAsString(message));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void onOpen(ServerHandshake handshake) {
    Map<String, ?> params =
        Map.of("autoAttach", true, "flatten", true, "waitForDebuggerOnStart", false);
    write(Map.of("id", 0, "method", "Target.setAutoAttach", "params", params));
  }

  @Override
  public void onMessage(String text) {
    try {
      JsonNode message = json.readTree(text);
      CompletableFuture<JsonNode> reply = pending.remove(message.path("id").asInt());
      if (reply != null) {
        reply.complete(message);
      } else if (message.at("/params/targetInfo/type").asText().equals("page")) {
        session.complete(message.at("/params/sessionId").asText());
      }
    } catch (JsonProcessingException e) {
      onError(e);
    }
  }

  @Override
  public void onError(Exception error) {
    session.completeExceptionally(error);
    pending.values().forEach(reply -> reply.completeExceptionally(error));
  }

  @Override
  public void onClose(int code, String reason, boolean remote) {
    onError(new IllegalStateException("The socket closed: " + reason));
  }
}
