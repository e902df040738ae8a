package dev.cathode.model;

import com.sun.net.httpserver.Headers;
import dev.cathode.internal.support.Credentials;
import dev.cathode.internal.support.Secrets;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Keeps the requests for assertions, and tells the timeline of them. */
final class Traffic {
  private static final String SOURCE = "model";

  /** Hiding a stand-in key such as "test" would blank that word everywhere. */
  private static final int SHORTEST_SECRET = 8;

  private final Queue<ModelRequest> requests = new ConcurrentLinkedQueue<>();
  private final Queue<ModelRequest> unmatched = new ConcurrentLinkedQueue<>();
  private final Set<String> credentials = ConcurrentHashMap.newKeySet();
  private final Supplier<Timeline> timeline;

  Traffic(Supplier<Timeline> timeline) {
    this.timeline = timeline;
  }

  ModelExchange received(ModelRequest request, Dialect dialect, Headers headers) {
    headers.forEach(
        (name, values) ->
            values.stream()
                .filter(value -> Credentials.isOne(name, value))
                .forEach(value -> hide(value.replaceFirst("(?i)^(Bearer|Basic) +", ""))));
    requests.add(request);
    ModelExchange exchange = new ModelExchange(request, dialect instanceof AnthropicMessages);
    timeline.get().add(exchange);
    return exchange;
  }

  private void hide(String secret) {
    if (secret.length() >= SHORTEST_SECRET) {
      credentials.add(secret);
      timeline.get().hide(secret);
    }
  }

  void answered(ModelRequest request, Reply reply) {
    timeline.get().log(SOURCE, LogLine.Level.INFO, "To the " + request + ": " + reply);
  }

  /** Reports the request, and gives the error that the agent gets. */
  Reply.Failure unmatched(ModelRequest request, Reply.Unmatched reply) {
    unmatched.add(request);
    byte[] body = request.body().getBytes(StandardCharsets.UTF_8);
    timeline.get().attach("Unmatched model request", "application/json", body);
    return refused(400, "The scripted model has no reply to the " + request + ". " + reply.why());
  }

  Reply.Failure refused(int status, String message) {
    timeline.get().log(SOURCE, LogLine.Level.ERROR, message);
    return new Reply.Failure(status, message);
  }

  Redaction redaction() {
    Set<String> all = new HashSet<>(credentials);
    all.addAll(timeline.get().secrets());
    return new Redaction(new Secrets(all));
  }

  List<ModelRequest> requests() {
    return List.copyOf(requests);
  }

  List<ModelRequest> unmatchedRequests() {
    return List.copyOf(unmatched);
  }
}
