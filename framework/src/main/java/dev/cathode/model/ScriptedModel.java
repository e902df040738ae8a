package dev.cathode.model;

import dev.cathode.internal.support.LoopbackServer;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * A language model on loopback that does what the test tells it. It speaks OpenAI's chat
 * completions and Anthropic's messages, streamed or not. Any thread may use it.
 *
 * <p>A request is answered by the script that matches it, else from the recording or the upstream,
 * else by {@link #otherwise()}. If none fits, the agent gets HTTP 400 and the request is reported.
 */
public final class ScriptedModel implements AutoCloseable {
  private volatile Timeline timeline = new Timeline();
  private volatile Endpoint endpoint = new Endpoint(() -> timeline);
  private final LoopbackServer server;

  private ScriptedModel() {
    server = new LoopbackServer("model", (http, path) -> endpoint.serve(http, path));
  }

  /** Starts a model with no scripts, on a free port. */
  public static ScriptedModel start() {
    return new ScriptedModel();
  }

  /**
   * The base address to give the agent, with no slash at the end. It works with or without {@code
   * /v1} after it, and stays the same until the model is closed.
   */
  public String url() {
    return server.url();
  }

  /**
   * Sends the traffic from now on to an app's timeline. That puts it in the report, and lets chats
   * in that app fill in the tool arguments and results that their UI hides.
   */
  public ScriptedModel reportTo(Timeline timeline) {
    this.timeline = timeline;
    return this;
  }

  /**
   * Begins the script for turns whose prompt contains the text. Where several scripts fit, that of
   * the newest prompt wins, and then the one added last. A script that calls tools fits only
   * requests that offer some.
   */
  public Script onPrompt(String text) {
    return endpoint.scripts.onPrompt(text);
  }

  /** Begins the script for requests that pass the test, counted from their newest prompt. */
  public Script onRequest(Predicate<ModelRequest> test) {
    return endpoint.scripts.onRequest(test);
  }

  /** Begins the script for all other requests, such as those for a chat's title. */
  public Script otherwise() {
    return endpoint.scripts.otherwise();
  }

  /** A closed gate for {@link Script#pausesAt}. */
  public Gate gate() {
    Gate gate = new Gate();
    endpoint.gates.add(gate);
    return gate;
  }

  /**
   * Passes requests on to a real model, with the agent's own credentials, and writes the
   * conversation to a file without them. The first reply replaces the file.
   *
   * @param upstream the base address that the agent would otherwise be given
   */
  public ScriptedModel record(String upstream, Path file) {
    endpoint.record(upstream, file);
    return this;
  }

  /**
   * Answers from a file that {@link #record} wrote, and contacts nothing.
   *
   * @throws dev.cathode.CathodeException if the file is not a recording
   */
  public ScriptedModel replay(Path file) {
    endpoint.replay(file);
    return this;
  }

  /** The requests since the last reset, oldest first. */
  public List<ModelRequest> requests() {
    return endpoint.traffic.requests();
  }

  /** Those of the {@link #requests()} that nothing answered. */
  public List<ModelRequest> unmatchedRequests() {
    return endpoint.traffic.unmatchedRequests();
  }

  /** Forgets scripts, recordings and requests, and cuts the replies that wait at a gate. */
  public void reset() {
    Endpoint old = endpoint;
    endpoint = new Endpoint(() -> timeline);
    old.finish();
  }

  @Override
  public void close() {
    try {
      endpoint.finish();
    } finally {
      server.close();
    }
  }

  @Override
  public String toString() {
    return "scripted model";
  }
}
