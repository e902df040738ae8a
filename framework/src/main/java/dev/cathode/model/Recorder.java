package dev.cathode.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.sun.net.httpserver.HttpExchange;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Relays requests to the upstream, and its replies as they come, and writes both down. */
final class Recorder {
  private static final Pattern PASSED_BACK = Pattern.compile("(?i)content-type|retry-after.*");
  private static final Pattern LAST_EVENT =
      Pattern.compile("\\[DONE]|\\{\\s*\"type\":\\s*\"message_stop\".*");

  private final Upstream upstream;
  private final Path file;
  private final Traffic traffic;
  private final List<Recording.Exchange> exchanges = new ArrayList<>();
  private @Nullable IOException writeFailure;

  Recorder(Upstream upstream, Path file, Traffic traffic) {
    this.upstream = upstream;
    this.file = file;
    this.traffic = traffic;
  }

  void relay(HttpExchange http, String path, Dialect dialect, ModelExchange exchange)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> response;
    try {
      response = upstream.send(http, path, exchange.request().body());
    } catch (IOException e) {
      Reply.Failure failure =
          traffic.refused(502, "Cannot reach the model at " + upstream + ": " + e);
      new Delivery(http, dialect, exchange).fail(failure);
      return;
    }
    response
        .headers()
        .map()
        .forEach(
            (name, values) -> {
              if (PASSED_BACK.matcher(name).matches()) {
                http.getResponseHeaders().put(name, values);
              }
            });
    http.sendResponseHeaders(response.statusCode(), 0);
    try (InputStream in = response.body()) {
      if (response.headers().firstValue("Content-Type").orElse("").contains("event-stream")) {
        relayEvents(in, http.getResponseBody(), dialect, exchange);
      } else {
        byte[] body = in.readAllBytes();
        note(exchange, wholeReply(response.statusCode(), body, dialect));
        http.getResponseBody().write(body);
      }
    }
  }

  /** The reply is written down before its last event is passed on, since the test may then end. */
  private void relayEvents(
      InputStream in, OutputStream out, Dialect dialect, ModelExchange exchange)
      throws IOException {
    HeardReply heard = new HeardReply();
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    boolean noted = false;
    boolean whole = false;
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String data = line.startsWith("data:") ? line.substring("data:".length()).strip() : "";
        if (!noted && LAST_EVENT.matcher(data).matches()) {
          noted = true;
          note(exchange, heard.reply(true));
        } else {
          dialect.readReply(leniently(data), heard);
        }
        out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
      }
      whole = true;
    } finally {
      if (!noted) {
        note(exchange, heard.reply(whole));
      }
    }
  }

  private static Reply wholeReply(int status, byte[] body, Dialect dialect) {
    String text = new String(body, StandardCharsets.UTF_8);
    JsonNode json = leniently(text);
    if (status != 200) {
      return new Reply.Failure(status, json.at("/error/message").asText(text));
    }
    HeardReply heard = new HeardReply();
    dialect.readReply(json, heard);
    return heard.reply(true);
  }

  /** Gateways send error pages and keep-alive text, which the agent must still get. */
  private static JsonNode leniently(String json) {
    try {
      return Json.parse(json);
    } catch (CathodeException notJson) {
      return MissingNode.getInstance();
    }
  }

  private synchronized void note(ModelExchange exchange, Reply reply) {
    ModelRequest request = exchange.request();
    if (reply instanceof Reply.Content content) {
      exchange.sent(content.calls());
      exchange.thought(content.thinking());
    }
    traffic.answered(request, reply);
    Placeholders values = new Placeholders(request);
    Redaction redaction = traffic.redaction();
    UnaryOperator<String> clean = text -> values.mask(redaction.apply(text));
    List<String> results = request.newResults().stream().map(ToolResult::text).map(clean).toList();
    exchanges.add(
        new Recording.Exchange(
            clean.apply(request.prompt()),
            request.repliesAfter(-1),
            !request.tools().isEmpty(),
            results.isEmpty() ? null : results,
            Recording.Said.of(reply, clean)));
    try {
      new Recording(Recording.VERSION, exchanges).write(file);
    } catch (IOException e) {
      writeFailure = e;
    }
  }

  /** Throws if the file could not be written, which the server's thread had nobody to tell. */
  synchronized void finish() {
    if (writeFailure != null) {
      throw new CathodeException(
          "Cannot write the recording " + file + ": " + writeFailure, writeFailure);
    }
  }
}
