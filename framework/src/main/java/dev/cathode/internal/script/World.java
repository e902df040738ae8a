package dev.cathode.internal.script;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One JavaScript context. Every call is synchronous: none awaits a promise, which could be
 * collected with its context and leave the call hanging.
 */
public final class World {
  /** The binding that page-side code calls to wake the waits. */
  public static final String WAKE_BINDING = "__cathodeWake";

  /** Escapes keep a lone surrogate whole, which UTF-8 would not. */
  private static final ObjectWriter ASCII =
      Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

  private static final Pattern NOT_RUN =
      Pattern.compile(
          "Cannot find context|Could not find object|uniqueContextId not found|Session with given id not found");
  private static final Pattern CUT_OFF =
      Pattern.compile(
          "navigated or closed|context was destroyed|Target closed|Not attached to an active page");

  private final Session session;
  private final Map<String, Object> address;
  private final Waiter waiter;
  private final Map<Script, String> installed = new ConcurrentHashMap<>();
  private final Map<Integer, String> childFrames = new ConcurrentHashMap<>();

  /**
   * Stands for a context.
   *
   * @param address the parameters that name it to {@code Runtime.evaluate}
   */
  public World(Session session, Map<String, Object> address, Waiter waiter) {
    this.session = session;
    this.address = address;
    this.waiter = waiter;
  }

  public Session session() {
    return session;
  }

  /**
   * Calls a function that the script exports, with arguments and result as JSON.
   *
   * @throws NotYet if the function throws its page-side counterpart, or the document has gone
   */
  public JsonNode call(Script script, String function, @Nullable Object... arguments) {
    return result(post(script, function, arguments));
  }

  /** Starts a {@link #call}; {@link #result} ends it. */
  public Reply post(Script script, String function, @Nullable Object... arguments) {
    return postOn(
        script, "function(f,a){return this.call(f,a)}", List.of(value(function), json(arguments)));
  }

  /** As {@link #post}, but it never waits: the script travels with the call if need be. */
  public Reply postOnce(Script script, String function, @Nullable Object... arguments) {
    if (installed.containsKey(script)) {
      return post(script, function, arguments);
    }
    Map<String, Object> params = new HashMap<>(address);
    params.put(
        "functionDeclaration", "function(f,a){return " + script.expression() + ".call(f,a)}");
    params.put("arguments", List.of(value(function), json(arguments)));
    return session.post("Runtime.callFunctionOn", params);
  }

  /** The ids of the frames in this document, by the tokens of their elements. */
  public Map<Integer, String> childFrames() {
    return childFrames;
  }

  public JsonNode result(Reply reply) {
    JsonNode envelope = Json.parse(returned(await(reply)).path("value").asText());
    if (envelope.has("notYet")) {
      throw new PageNotYet(envelope.get("notYet").asText(), envelope.path("kind").asText());
    }
    if (envelope.has("error")) {
      throw new CathodeException(envelope.get("error").asText());
    }
    return envelope.path("value");
  }

  /** Runs a protocol method on the node that a function of the script returns. */
  public JsonNode sendForNode(
      String method,
      Map<String, ?> params,
      Script script,
      String function,
      @Nullable Object... arguments) {
    Reply reply =
        postOn(
            script,
            "function(f,a){return this.node(f,a)}",
            List.of(value(function), json(arguments)));
    JsonNode objectId = returned(await(reply)).get("objectId");
    if (objectId == null) {
      throw new NotYet("its element had just been removed");
    }
    Map<String, Object> all = new HashMap<>(params);
    all.put("objectId", objectId);
    Reply answer = session.post(method, all);
    session.post("Runtime.releaseObject", Map.of("objectId", objectId));
    return await(answer);
  }

  Reply postOn(Script script, String declaration, List<Map<String, ?>> arguments) {
    return session.post(
        "Runtime.callFunctionOn",
        Map.of(
            "objectId",
            install(script),
            "functionDeclaration",
            declaration,
            "arguments",
            arguments));
  }

  Reply postExpression(String expression) {
    Map<String, Object> params = new HashMap<>(address);
    params.put("expression", expression);
    // Node's one context needs no address, and has require only in the console's API.
    params.put("includeCommandLineAPI", address.isEmpty());
    return session.post("Runtime.evaluate", params);
  }

  /** Loads a script unless it is there already, and gives the id of its remote object. */
  public String install(Script script) {
    String objectId = installed.get(script);
    if (objectId == null) {
      Reply reply = postExpression(script.expression());
      try {
        objectId = returned(await(reply)).path("objectId").asText();
      } catch (DocumentGone e) {
        throw new DocumentGone(false);
      }
      installed.putIfAbsent(script, objectId);
    }
    return Objects.requireNonNull(installed.get(script));
  }

  /** Waits for any call that concerns this world's document. */
  public JsonNode await(Reply reply) {
    return await(reply, waiter.callDeadline());
  }

  JsonNode await(Reply reply, Deadline deadline) {
    try {
      return reply.await(deadline);
    } catch (CdpException e) {
      String message = String.valueOf(e.getMessage());
      if (NOT_RUN.matcher(message).find()) {
        throw new DocumentGone(false);
      }
      if (e.reason() == CdpException.Reason.TARGET_CLOSED || CUT_OFF.matcher(message).find()) {
        throw new DocumentGone(true);
      }
      throw e;
    }
  }

  private static JsonNode returned(JsonNode answer) {
    if (answer.has("exceptionDetails")) {
      throw new CathodeException(
          "Cathode's script failed in the app: "
              + describeException(answer.get("exceptionDetails")));
    }
    return answer.path("result");
  }

  /** The message and stack in the protocol's {@code ExceptionDetails}. */
  public static String describeException(JsonNode details) {
    JsonNode thrown = details.path("exception");
    return thrown
        .path("description")
        .asText(thrown.path("value").asText(details.path("text").asText()));
  }

  static Map<String, ?> value(Object value) {
    return Map.of("value", value);
  }

  static Map<String, ?> json(@Nullable Object value) {
    try {
      return value(ASCII.writeValueAsString(value));
    } catch (JsonProcessingException e) {
      throw new CathodeException(
          "An argument cannot be sent as JSON: " + e.getOriginalMessage(), e);
    }
  }
}
