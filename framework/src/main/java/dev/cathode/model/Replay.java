package dev.cathode.model;

import dev.cathode.internal.support.Phrases;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Answers from a recording. Replies to equal requests come in order, and the last one repeats. */
final class Replay {
  private record Key(String prompt, int earlierReplies, boolean offersTools) {}

  private final Path file;
  private final Map<Key, Deque<Recording.Said>> replies = new LinkedHashMap<>();

  Replay(Path file) {
    this.file = file;
    for (Recording.Exchange exchange : Recording.read(file).exchanges()) {
      String prompt = Placeholders.essence(exchange.prompt());
      Key key = new Key(prompt, exchange.earlierReplies(), exchange.offersTools());
      replies.computeIfAbsent(key, k -> new ArrayDeque<>()).add(exchange.reply());
    }
  }

  synchronized Optional<Reply> replyTo(ModelRequest request, Redaction redaction) {
    Placeholders values = new Placeholders(request);
    return Optional.ofNullable(replies.get(key(request, redaction)))
        .map(queue -> queue.size() > 1 ? queue.remove() : queue.element())
        .map(said -> said.toReply(values::fill));
  }

  Reply.Unmatched unmatched(ModelRequest request, Redaction redaction) {
    Key wanted = key(request, redaction);
    String prompt = wanted.prompt();
    String why =
        replies.keySet().stream()
            .map(Key::prompt)
            .max(Comparator.comparingInt(known -> agreement(known, prompt)))
            .map(nearest -> difference(nearest, wanted))
            .orElse("is empty");
    return new Reply.Unmatched("The recording " + file + " " + why + ". Record it again.");
  }

  private static String difference(String nearest, Key wanted) {
    if (nearest.equals(wanted.prompt())) {
      return "has this prompt, but not after %d replies %s tools"
          .formatted(wanted.earlierReplies(), wanted.offersTools() ? "with" : "without");
    }
    int from = Math.max(0, agreement(nearest, wanted.prompt()) - 40);
    return "has %s where this prompt has %s"
        .formatted(
            Phrases.quote(nearest.substring(from)), Phrases.quote(wanted.prompt().substring(from)));
  }

  private static int agreement(String one, String other) {
    int index = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    return index < 0 ? Integer.MAX_VALUE : index;
  }

  private static Key key(ModelRequest request, Redaction redaction) {
    String masked = new Placeholders(request).mask(redaction.apply(request.prompt()));
    return new Key(
        Placeholders.essence(masked), request.repliesAfter(-1), !request.tools().isEmpty());
  }
}
