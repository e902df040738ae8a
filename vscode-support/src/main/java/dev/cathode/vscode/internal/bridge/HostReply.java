package dev.cathode.vscode.internal.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The answer to an operation that has been started. */
public final class HostReply {
  private final CompletableFuture<JsonNode> message = new CompletableFuture<>();
  private final String description;
  private final Duration timeout;
  private final Supplier<String> whyLost;
  private final Supplier<String> whySilent;

  HostReply(
      String description, Duration timeout, Supplier<String> whyLost, Supplier<String> whySilent) {
    this.whyLost = whyLost;
    this.whySilent = whySilent;
    this.description = description;
    this.timeout = timeout;
  }

  static String describe(String operation, @Nullable Object[] args) {
    String subject = args.length > 0 && args[0] instanceof String text ? Phrases.quote(text) : "";
    return operation + "(" + subject + ")";
  }

  void arrive(JsonNode answer) {
    message.complete(answer);
  }

  void lose() {
    message.complete(MissingNode.getInstance());
  }

  public boolean isDone() {
    return message.isDone();
  }

  /** Waits within the time for a command. */
  public JsonNode await() {
    return await(timeout);
  }

  /** Gives the result, or throws what the operation threw, with its JavaScript stack. */
  public JsonNode await(Duration limit) {
    JsonNode answer = receive(limit).orElseThrow(() -> unanswered(limit));
    if (answer.isMissingNode()) {
      throw new HostLostException(
          "The extension host ended during "
              + description
              + ": the window was reloaded or closed, or the host crashed. The request was not sent again."
              + whyLost.get());
    }
    if (answer.has("refusal")) {
      throw new CathodeException(answer.path("refusal").asText() + alternatives(answer));
    }
    if (answer.has("error")) {
      throw new CathodeException(
          "In the extension host, " + description + " failed: " + answer.path("error").asText());
    }
    return answer.path("result");
  }

  private static String alternatives(JsonNode refusal) {
    List<String> known =
        Phrases.byLikeness(refusal.path("wanted").asText(), Json.texts(refusal.path("known")));
    return known.isEmpty()
        ? ""
        : " Nearest: " + String.join(", ", known.subList(0, Math.min(known.size(), 8)));
  }

  boolean endsInTime() {
    return receive(timeout).isPresent();
  }

  private Optional<JsonNode> receive(Duration limit) {
    try {
      return Optional.of(message.get(limit.toNanos(), TimeUnit.NANOSECONDS));
    } catch (InterruptedException e) {
      throw Threads.interrupted(description, e);
    } catch (TimeoutException | ExecutionException e) {
      return Optional.empty();
    }
  }

  private CathodeException unanswered(Duration limit) {
    String found = whySilent.get();
    String guess =
        " It may be waiting for an answer in the window; startCommand does not wait for a command that asks the user.";
    return new CathodeException(
        "After %s the extension host had not finished %s.%s"
            .formatted(Phrases.duration(limit), description, found.isEmpty() ? guess : found));
  }
}
