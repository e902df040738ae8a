package dev.cathode.internal.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cathode.LaunchException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * HTTP on a free loopback port. Pages may call it, so its address ends in a secret that strangers
 * cannot guess.
 */
public final class LoopbackServer implements AutoCloseable {
  /** Serves one request; the path is what follows the secret. */
  public interface Handler {
    void serve(HttpExchange http, String path) throws IOException, InterruptedException;
  }

  private final ExecutorService threads;
  private final String root = "/" + UUID.randomUUID().toString().replace("-", "");
  private final HttpServer server;

  /** The name is for its threads and its errors. */
  public LoopbackServer(String name, Handler handler) {
    threads = Executors.newCachedThreadPool(Threads.named(name));
    // The JDK's only switch for Nagle's algorithm, which would delay each reply by 40 ms.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    } catch (IOException e) {
      throw new LaunchException("Cannot open a loopback port for the " + name + ": " + e, e);
    }
    server.createContext(root, http -> serve(http, handler));
    server.setExecutor(threads);
    // Its dispatcher is a daemon only if a daemon starts it.
    CompletableFuture.runAsync(server::start, threads).join();
  }

  public String url() {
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
      throw new IOException("The server was closed", e);
    }
    http.close();
  }

  public static void sendJson(HttpExchange http, int status, Object body) throws IOException {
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
