package dev.cathode.stage;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.cathode.internal.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Pages on loopback, under two host names that Chromium takes for different sites. */
public final class Site {
  private final HttpServer server;
  private final AtomicInteger pages = new AtomicInteger();

  public Site() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(Executors.newCachedThreadPool(Threads.named("site")));
    server.start();
  }

  /** The URL of a new page with this body. */
  public String page(String html) {
    return file("text/html; charset=utf-8", "<!doctype html>" + html);
  }

  /** As {@link #page}, on the other site, so that a frame of it gets a process of its own. */
  public String foreignPage(String html) {
    return page(html).replace("127.0.0.1", "localhost");
  }

  public String file(String type, String content) {
    byte[] bytes = content.getBytes(StandardCharsets.UTF_8);
    return handler(
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", type);
          exchange.getResponseHeaders().add("Connection", "close");
          exchange.sendResponseHeaders(200, bytes.length);
          exchange.getResponseBody().write(bytes);
          exchange.close();
        });
  }

  public String handler(HttpHandler handler) {
    String path = "/p" + pages.incrementAndGet() + "/";
    server.createContext(path, handler);
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }
}
