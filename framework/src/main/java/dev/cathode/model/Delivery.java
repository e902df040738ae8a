package dev.cathode.model;

import com.sun.net.httpserver.HttpExchange;
import dev.cathode.internal.support.LoopbackServer;
import java.io.IOException;
import java.util.List;
import java.util.UUID;

/** Sends a reply to the agent. An {@link IOException} makes the server drop the connection. */
final class Delivery {
  private final HttpExchange http;
  private final Dialect dialect;
  private final ModelExchange exchange;

  Delivery(HttpExchange http, Dialect dialect, ModelExchange exchange) {
    this.http = http;
    this.dialect = dialect;
    this.exchange = exchange;
  }

  void fail(Reply.Failure failure) throws IOException {
    // The vendors' SDKs read this and then retry without their long back-off.
    http.getResponseHeaders().set("retry-after-ms", "1");
    LoopbackServer.sendJson(http, failure.status(), dialect.error(failure));
  }

  void send(Reply.Content scripted) throws IOException, InterruptedException {
    List<Part> parts = scripted.parts().stream().map(Delivery::withFreshId).toList();
    Reply.Content reply = new Reply.Content(parts, scripted.splitsCharacters());
    if (exchange.request().streaming()) {
      stream(reply);
      return;
    }
    for (Part part : parts) {
      obey(part);
    }
    exchange.sent(reply.calls());
    LoopbackServer.sendJson(http, 200, dialect.whole(exchange.request(), reply));
  }

  private void stream(Reply.Content reply) throws IOException, InterruptedException {
    http.getResponseHeaders().set("Content-Type", "text/event-stream; charset=utf-8");
    http.getResponseHeaders().set("Cache-Control", "no-cache");
    http.sendResponseHeaders(200, 0);
    EventSink events = new EventSink(http.getResponseBody(), reply.splitsCharacters());
    Dialect.Streamer stream = dialect.stream(exchange.request(), events);
    stream.start();
    for (Part part : reply.parts()) {
      if (part instanceof Part.Thinking thinking) {
        stream.thinking(thinking.text());
      } else if (part instanceof Part.Text text) {
        stream.text(text.text());
      } else if (part instanceof ToolUse call) {
        if (exchange.toolCalls().isEmpty()) {
          exchange.sent(reply.calls());
        }
        stream.call(call);
      } else {
        obey(part);
      }
    }
    stream.finish(reply);
  }

  private static void obey(Part part) throws IOException, InterruptedException {
    if (part instanceof Part.Cut || (part instanceof Part.Pause pause && !pause.gate().pass())) {
      throw new IOException("The script cuts the connection");
    }
  }

  /** Agents key their state by id, so no id may come twice, even when a script is used again. */
  private static Part withFreshId(Part part) {
    if (part instanceof ToolUse call) {
      String id = "call_" + UUID.randomUUID().toString().replace("-", "");
      return new ToolUse(id, call.name(), call.arguments());
    }
    return part;
  }
}
