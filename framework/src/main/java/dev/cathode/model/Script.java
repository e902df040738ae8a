package dev.cathode.model;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the model does in one agent turn, told in order:
 *
 * <pre>{@code
 * model.onPrompt("shipment")
 *     .thinks("I should look at the controller first.")
 *     .calls("Read", Map.of("path", "src/LogisticsController.java"))
 *     .says("It has no such endpoint.");
 * }</pre>
 *
 * <p>A tool call ends a reply; what follows is the reply to the agent's next request. The place in
 * the script is read from each request's own conversation, so retries and side requests use nothing
 * up.
 */
public final class Script {
  /** One reply, while it is being told. */
  private static final class Round {
    final List<Part> parts = new ArrayList<>();
    final Deque<Reply.Failure> passingFailures = new ArrayDeque<>();
    Reply.@Nullable Failure failure;
    boolean endsInCall;
  }

  private final List<Round> rounds = new ArrayList<>(List.of(new Round()));
  private boolean splitsCharacters;
  private boolean callsTools;

  Script() {}

  /** Streams reasoning. */
  public Script thinks(String reasoning) {
    return add(new Part.Thinking(reasoning));
  }

  /** Streams answer text. */
  public Script says(String text) {
    return add(new Part.Text(text));
  }

  /** Calls a tool and ends the reply. The arguments are written as JSON. */
  public Script calls(String tool, Map<String, ?> arguments) {
    return calls(tool, Json.write(arguments));
  }

  /** Calls a tool with arguments exactly as given, which need not be valid JSON in a stream. */
  public synchronized Script calls(String tool, String argumentsJson) {
    add(new ToolUse("", tool, argumentsJson));
    last().endsInCall = true;
    callsTools = true;
    return this;
  }

  /** Calls a tool in the same reply as the call before it, as models do for parallel calls. */
  public synchronized Script alsoCalls(String tool, Map<String, ?> arguments) {
    last().endsInCall = false;
    return calls(tool, arguments);
  }

  /** Holds the reply here until the gate is opened. */
  public Script pausesAt(Gate gate) {
    return add(new Part.Pause(gate));
  }

  /** Drops the connection here, with the reply unfinished. */
  public Script cutsStream() {
    return add(new Part.Cut());
  }

  /** Sends each non-ASCII event of this script in two chunks that part inside a character. */
  public synchronized Script splitsCharacters() {
    splitsCharacters = true;
    return this;
  }

  /** Answers with an HTTP error such as 401, 429 or 500, however often the agent retries. */
  public synchronized Script failsWith(int status) {
    unstartedRound().failure = failure(status);
    return this;
  }

  /** Answers once with an HTTP error; the agent's retry gets what follows. */
  public synchronized Script failsOnceWith(int status) {
    unstartedRound().passingFailures.add(failure(status));
    return this;
  }

  private static Reply.Failure failure(int status) {
    if (status < 400 || status > 599) {
      throw new CathodeException("A failure needs a status from 400 to 599, not " + status);
    }
    return new Reply.Failure(status, "Scripted failure " + status);
  }

  private synchronized Script add(Part part) {
    openRound().parts.add(part);
    return this;
  }

  private Round unstartedRound() {
    Round round = openRound();
    if (!round.parts.isEmpty()) {
      throw new CathodeException(
          "An HTTP error cannot follow part of a reply. Put it first, or use cutsStream().");
    }
    return round;
  }

  private Round openRound() {
    if (last().failure != null) {
      throw new CathodeException(
          "Nothing can follow failsWith(...). Use failsOnceWith(...) to script the retry.");
    }
    if (last().endsInCall) {
      rounds.add(new Round());
    }
    return last();
  }

  private Round last() {
    return rounds.get(rounds.size() - 1);
  }

  /** A request for a title quotes the prompt too, but offers no tools. */
  synchronized boolean suits(ModelRequest request) {
    return !callsTools || !request.tools().isEmpty();
  }

  /** The reply that follows {@code earlier} replies, if the script goes that far. */
  synchronized Optional<Reply> replyAfter(int earlier) {
    if (earlier >= rounds.size()) {
      return Optional.empty();
    }
    Round round = rounds.get(earlier);
    Reply failure = round.passingFailures.isEmpty() ? round.failure : round.passingFailures.poll();
    return Optional.of(
        failure != null ? failure : new Reply.Content(List.copyOf(round.parts), splitsCharacters));
  }
}
