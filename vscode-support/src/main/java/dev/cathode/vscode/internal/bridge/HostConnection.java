package dev.cathode.vscode.internal.bridge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Resources;
import dev.cathode.internal.support.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The line to one extension host: one JSON message on each line, in both directions. */
final class HostConnection {
  private final Socket socket;
  private final BufferedReader lines;
  private final JsonNode greeting;
  private final Map<Long, HostReply> waiting = new HashMap<>();
  private final Set<String> sentModules = new HashSet<>();
  // A host that is frozen stops reading, and must not hold the caller beyond its deadline.
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Threads.named("bridge-writer"));
  private long lastId;
  private boolean closed;
  private volatile boolean leaving;

  /** Reads the greeting from a peer that has shown the secret. */
  HostConnection(Socket socket) throws IOException {
    this.socket = socket;
    this.lines =
        new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    this.greeting = Json.MAPPER.readTree(Objects.requireNonNullElse(lines.readLine(), ""));
  }

  JsonNode greeting() {
    return greeting;
  }

  synchronized void send(String operation, @Nullable Object args, HostReply reply) {
    if (closed) {
      reply.lose();
      return;
    }
    String module = operation.substring(0, operation.indexOf('.'));
    Map<String, @Nullable Object> request =
        new HashMap<>(Map.of("id", ++lastId, "operation", operation));
    request.put("args", args);
    if (!sentModules.contains(module)) {
      request.put("source", Resources.text(Bridge.class, "operations/" + module + ".js"));
    }
    byte[] line = encode(request);
    sentModules.add(module);
    waiting.put(lastId, reply);
    writer.execute(() -> write(line));
  }

  /** Jackson's byte form escapes a lone surrogate, which encoding a string would replace. */
  private static byte[] encode(Object request) {
    try {
      return Json.MAPPER.writeValueAsBytes(request);
    } catch (JsonProcessingException e) {
      throw new CathodeException("Cannot send an argument as JSON: " + e.getOriginalMessage(), e);
    }
  }

  private void write(byte[] line) {
    try {
      socket.getOutputStream().write(line);
      socket.getOutputStream().write('\n');
    } catch (IOException gone) {
      // The reader meets the same end, and fails those who wait.
    }
  }

  /**
   * Delivers replies until the host has gone. A message without an id says that it is leaving, or
   * has logged.
   */
  void read(Runnable logged) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      JsonNode message = Json.MAPPER.readTree(line);
      HostReply reply = take(message.path("id").asLong());
      if (reply != null) {
        reply.arrive(message);
      } else if (message.has("leaving")) {
        leaving = true;
      } else {
        logged.run();
      }
    }
  }

  private synchronized @Nullable HostReply take(long id) {
    return waiting.remove(id);
  }

  /** Whether the host took its leave, or was given up. */
  synchronized boolean wasExpectedToEnd() {
    return leaving || closed;
  }

  synchronized void close() {
    closed = true;
    waiting.values().forEach(HostReply::lose);
    waiting.clear();
    writer.shutdownNow();
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
