package dev.cathode.model;

import com.sun.net.httpserver.HttpExchange;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.LoopbackServer;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The model as one test sees it: answers from its scripts, then its recording or its upstream. */
final class Endpoint {
  private static final int REQUEST_LIMIT_MB = 64;
  private static final int REQUEST_LIMIT = REQUEST_LIMIT_MB << 20;

  final Scripts scripts = new Scripts();
  final Queue<Gate> gates = new ConcurrentLinkedQueue<>();
  final Traffic traffic;
  private volatile @Nullable Replay replay;
  private volatile @Nullable Recorder recorder;

  Endpoint(Supplier<Timeline> timeline) {
    traffic = new Traffic(timeline);
  }

  void replay(Path file) {
    replay = new Replay(file);
    recorder = null;
  }

  void record(String upstream, Path file) {
    recorder = new Recorder(new Upstream(upstream), file, traffic);
    replay = null;
  }

  void serve(HttpExchange http, String path) throws IOException, InterruptedException {
    byte[] bytes = http.getRequestBody().readNBytes(REQUEST_LIMIT + 1);
    Optional<Dialect> dialect = Dialect.at(path);
    if (bytes.length > REQUEST_LIMIT) {
      refuse(http, path, 413, "The request is larger than " + REQUEST_LIMIT_MB + " MB");
    } else if (dialect.isPresent()) {
      converse(http, path, dialect.get(), new String(bytes, StandardCharsets.UTF_8));
    } else if (path.endsWith("/messages/count_tokens")) {
      LoopbackServer.sendJson(http, 200, Map.of("input_tokens", 1 + bytes.length / 4));
    } else if (path.endsWith("/models")) {
      Object model = Map.of("id", "scripted", "object", "model", "created", 0, "owned_by", "you");
      LoopbackServer.sendJson(http, 200, Map.of("object", "list", "data", List.of(model)));
    } else {
      refuse(http, path, 404, "Only /chat/completions and /v1/messages are served");
    }
  }

  private void converse(HttpExchange http, String path, Dialect dialect, String body)
      throws IOException, InterruptedException {
    ModelRequest request;
    try {
      request = dialect.readRequest(Json.parse(body), body);
    } catch (CathodeException e) {
      refuse(http, path, 400, String.valueOf(e.getMessage()));
      return;
    }
    ModelExchange exchange = traffic.received(request, dialect, http.getRequestHeaders());
    Optional<Reply> scripted = scripted(request);
    Recorder proxy = recorder;
    if (scripted.isEmpty() && proxy != null) {
      proxy.relay(http, path, dialect, exchange);
      return;
    }
    Reply reply = scripted.orElseGet(() -> unscripted(request));
    Delivery delivery = new Delivery(http, dialect, exchange);
    if (reply instanceof Reply.Unmatched unmatched) {
      delivery.fail(traffic.unmatched(request, unmatched));
      return;
    }
    traffic.answered(request, reply);
    if (reply instanceof Reply.Failure failure) {
      delivery.fail(failure);
    } else {
      Reply.Content content = (Reply.Content) reply;
      exchange.thought(content.thinking());
      delivery.send(content);
    }
  }

  private Optional<Reply> scripted(ModelRequest request) {
    try {
      return scripts.replyTo(request);
    } catch (RuntimeException | AssertionError e) {
      return Optional.of(new Reply.Unmatched("The predicate of onRequest(...) threw " + e));
    }
  }

  private Reply unscripted(ModelRequest request) {
    Replay recording = replay;
    if (recording == null) {
      return scripts.fallbackFor(request).orElseGet(scripts::unmatched);
    }
    return recording
        .replyTo(request, traffic.redaction())
        .or(() -> request.tools().isEmpty() ? scripts.fallbackFor(request) : Optional.empty())
        .orElseGet(() -> recording.unmatched(request, traffic.redaction()));
  }

  private void refuse(HttpExchange http, String path, int status, String why) throws IOException {
    String message =
        "The scripted model refused %s %s. %s".formatted(http.getRequestMethod(), path, why);
    Reply.Failure failure = traffic.refused(status, message);
    LoopbackServer.sendJson(
        http, status, Dialect.at(path).orElseGet(OpenAiChat::new).error(failure));
  }

  /** Ends the replies that wait at a gate, and completes the recording. */
  void finish() {
    gates.forEach(Gate::abandon);
    Recorder proxy = recorder;
    if (proxy != null) {
      proxy.finish();
    }
  }
}
