package dev.cathode.model;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * HTTP on a free loopback port. Pages may call it, since some agents run in a renderer, so its
 * address ends in a secret that strangers cannot guess.
 */
final class LoopbackServer implements AutoCloseable {
  /** Serves one request; the path is what follows the secret. */
  interface Handler {
    void serve(HttpExchange http, String path) throws IOException, InterruptedException;
  }

  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("model"));
  private final String root = "/" + UUID.randomUUID().toString().replace("-", "");
  private final HttpServer server;

  LoopbackServer(Handler handler) {
    // The JDK's only switch for Nagle's algorithm, which would delay each reply by 40 ms.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    } catch (IOException e) {
      throw new LaunchException("Cannot open a loopback port for the scripted model: " + e, e);
    }
    server.createContext(root, http -> serve(http, handler));
    server.setExecutor(threads);
    // Its dispatcher is a daemon only if a daemon starts it.
    CompletableFuture.runAsync(server::start, threads).join();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + root;
  }

  /** The exchange is not closed on an exception, since that would end a cut stream cleanly. */
  private void serve(HttpExchange http, Handler handler) throws IOException {
    http.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
    try {
      if (http.getRequestMethod().equals("OPTIONS")) {
        String asked = http.getRequestHeaders().getFirst("Access-Control-Request-Headers");
        http.getResponseHeaders()
            .set("Access-Control-Allow-Headers", Objects.requireNonNullElse(asked, "*"));
        http.sendResponseHeaders(204, -1);
      } else {
        handler.serve(http, http.getRequestURI().getRawPath().substring(root.length()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("The scripted model was closed", e);
    }
    http.close();
  }

  static void sendJson(HttpExchange http, int status, Object body) throws IOException {
    byte[] bytes = Json.MAPPER.writeValueAsBytes(body);
    http.getResponseHeaders().set("Content-Type", "application/json");
    http.sendResponseHeaders(status, bytes.length);
    http.getResponseBody().write(bytes);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
