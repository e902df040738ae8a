package dev.cathode.model;

import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the script for a request: the one for the newest prompt, and of those the last added. */
final class Scripts {
  /**
   * @param start gives the index of the message at which the script starts, or -1 for no match
   */
  private record Rule(String description, ToIntFunction<ModelRequest> start, Script script) {}

  private final List<Rule> rules = new CopyOnWriteArrayList<>();
  private volatile @Nullable Script fallback;

  Script onPrompt(String text) {
    return add(Phrases.quote(text), request -> request.lastPrompt(p -> p.contains(text)));
  }

  Script onRequest(Predicate<ModelRequest> test) {
    return add("a predicate", request -> test.test(request) ? request.lastPrompt(p -> true) : -1);
  }

  Script otherwise() {
    Script script = new Script();
    fallback = script;
    return script;
  }

  private Script add(String description, ToIntFunction<ModelRequest> start) {
    Script script = new Script();
    rules.add(new Rule(description, start, script));
    return script;
  }

  /** The reply of the script that fits. A turn that outruns its script is unmatched. */
  Optional<Reply> replyTo(ModelRequest request) {
    Rule best = null;
    int bestStart = 0;
    for (Rule rule : rules) {
      int start = rule.script().suits(request) ? rule.start().applyAsInt(request) : -1;
      if (start >= bestStart) {
        best = rule;
        bestStart = start;
      }
    }
    if (best == null) {
      return Optional.empty();
    }
    Optional<Reply> reply = best.script().replyAfter(request.repliesAfter(bestStart));
    if (reply.isEmpty() && !request.newResults().isEmpty()) {
      return Optional.of(
          new Reply.Unmatched(
              "The script for %s ends with a tool call. Add says(...) for the reply to its result."
                  .formatted(best.description())));
    }
    return reply;
  }

  Optional<Reply> fallbackFor(ModelRequest request) {
    return Optional.ofNullable(fallback)
        .flatMap(script -> script.replyAfter(request.repliesAfter(request.lastPrompt(p -> true))));
  }

  Reply.Unmatched unmatched() {
    String known = rules.stream().map(Rule::description).collect(Collectors.joining(", "));
    return new Reply.Unmatched(
        (rules.isEmpty() ? "There are no scripts." : "There are scripts for " + known + ".")
            + " Add one with onPrompt(...), or otherwise() for side requests.");
  }
}
