package dev.cathode.internal.install;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A download service, or a proxy in front of one, on loopback. */
public final class Mirror implements AutoCloseable {
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  public Mirror() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            requests.add(exchange.getRequestURI().toString());
            routes.getOrDefault(exchange.getRequestURI().getPath(), status(404)).handle(exchange);
          }
        });
    server.start();
  }

  public static HttpHandler status(int code) {
    return exchange -> exchange.sendResponseHeaders(code, -1);
  }

  public static HttpHandler content(byte[] bytes) {
    return exchange -> {
      exchange.sendResponseHeaders(200, bytes.length);
      exchange.getResponseBody().write(bytes);
    };
  }

  public static HttpHandler content(String text) {
    return content(text.getBytes(StandardCharsets.UTF_8));
  }

  public static void redirect(HttpExchange exchange, String location) throws IOException {
    exchange.getResponseHeaders().add("Location", location);
    exchange.sendResponseHeaders(302, -1);
  }

  /** Answers requests for the path with each handler in turn, and from then on with the last. */
  public void on(String path, HttpHandler... handlers) {
    AtomicInteger count = new AtomicInteger();
    routes.put(
        path,
        exchange ->
            handlers[Math.min(count.getAndIncrement(), handlers.length - 1)].handle(exchange));
  }

  public String hostAndPort() {
    return "localhost:" + server.getAddress().getPort();
  }

  public String url() {
    return "http://" + hostAndPort();
  }

  public List<String> requests() {
    return requests;
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
