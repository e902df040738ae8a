package dev.cathode.chat;

import dev.cathode.model.ModelExchange;
import dev.cathode.model.ToolResult;
import dev.cathode.model.ToolUse;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.Timeline;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What went between the agent and the scripted model during a turn, to fill in its tool calls. */
final class TurnTraffic {
  private record Sent(ToolUse use, Duration after) {}

  /** So many characters in a row are no coincidence. */
  private static final int TELLING = 20;

  private final Instant start;
  private final String prompt;
  private final Set<ModelExchange> seen = new HashSet<>();
  private final List<ModelExchange> exchanges = new ArrayList<>();
  private final Map<String, ToolResult> results = new HashMap<>();

  TurnTraffic(Instant start, String prompt) {
    this.start = start;
    this.prompt = withoutSpace(prompt);
  }

  /** Takes the exchanges that carry this turn's prompt, since another chat may share the model. */
  void collect(Timeline timeline) {
    for (Entry entry : timeline.entries()) {
      if (entry instanceof ModelExchange exchange
          && !exchange.time().isBefore(start)
          && seen.add(exchange)
          && !exchange.request().tools().isEmpty()
          && exchange.request().lastPrompt(text -> withoutSpace(text).contains(prompt)) >= 0) {
        exchanges.add(exchange);
        exchange.request().newResults().forEach(result -> results.put(result.callId(), result));
      }
    }
  }

  boolean isEmpty() {
    return exchanges.isEmpty();
  }

  boolean marksFailures() {
    return exchanges.stream().anyMatch(ModelExchange::marksFailures);
  }

  /** Whether the text has the start of some reasoning that the model sent. */
  boolean hasReasoningIn(String text) {
    return exchanges.stream()
        .map(exchange -> withoutSpace(exchange.thinking()))
        .filter(thinking -> thinking.length() >= TELLING)
        .anyMatch(thinking -> withoutSpace(text).contains(thinking.substring(0, TELLING)));
  }

  /**
   * The calls in the model's order, with those that only the UI knows where it has them.
   *
   * @param settled whether nothing more will come, so that a call counts though it is neither shown
   *     nor answered, as when it was stopped or ended the turn
   */
  List<ToolCall> fillIn(List<ShownCall> shown, boolean settled) {
    List<Sent> sent = sent();
    Map<String, Integer> indexById = new HashMap<>();
    IntStream.range(0, sent.size()).forEach(i -> indexById.put(sent.get(i).use().id(), i));
    ShownCall[] partners = new ShownCall[sent.size()];
    Map<Integer, List<ToolCall>> unpaired = new HashMap<>();
    int next = 0;
    for (ShownCall call : shown) {
      Integer byId = indexById.get(call.id());
      int index = byId != null ? byId : partnerOf(call, sent, next, shown.size() >= sent.size());
      if (index < 0) {
        unpaired.computeIfAbsent(next, i -> new ArrayList<>()).add(call.alone());
      } else {
        partners[index] = call;
        next = index + 1;
      }
    }
    List<ToolCall> calls = new ArrayList<>(unpaired.getOrDefault(0, List.of()));
    for (int i = 0; i < sent.size(); i++) {
      ToolUse use = sent.get(i).use();
      ToolResult result = results.get(use.id());
      if (partners[i] != null || result != null || settled) {
        ShownCall call = partners[i] != null ? partners[i] : ShownCall.hidden(sent.get(i).after());
        calls.add(call.filledIn(use, result));
      }
      calls.addAll(unpaired.getOrDefault(i + 1, List.of()));
    }
    return calls;
  }

  /**
   * Pairs by name, or by place where the UI has none. If it also hides some calls, the place is
   * told by time: a call is shown after its own request and before the next round's.
   */
  private static int partnerOf(ShownCall call, List<Sent> sent, int from, boolean allShown) {
    int index = from;
    if (!call.name().isEmpty()) {
      while (index < sent.size() && !sent.get(index).use().name().equalsIgnoreCase(call.name())) {
        index++;
      }
    } else if (!allShown) {
      for (int i = from + 1; i < sent.size(); i++) {
        Duration after = sent.get(i).after();
        if (after.compareTo(call.after()) < 0 && !after.equals(sent.get(index).after())) {
          index = i;
        }
      }
    }
    return index < sent.size() ? index : -1;
  }

  /** Leaves out the calls of a reply that was cut and asked for again, which never ran. */
  private List<Sent> sent() {
    List<Sent> sent = new ArrayList<>();
    for (int i = 0; i < exchanges.size(); i++) {
      Duration after = Duration.between(start, exchanges.get(i).time());
      for (ToolUse use : exchanges.get(i).toolCalls()) {
        if (i == exchanges.size() - 1 || results.containsKey(use.id())) {
          sent.add(new Sent(use, after));
        }
      }
    }
    return sent;
  }

  private static String withoutSpace(String text) {
    return text.replaceAll("\\s+", "");
  }
}
