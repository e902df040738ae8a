package dev.cathode.internal.script;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cathode.CathodeException;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's JavaScript with its arguments: an expression, a function or statements. The source is
 * compiled by the protocol and not by {@code eval}, so no content security policy applies, and the
 * arguments travel as data.
 */
public final class UserScript {
  /** For a page's own world. */
  public static final Script IN_PAGE =
      Script.unshared(UserScript.class, "/dev/cathode/internal/script/evaluator.js");

  private static final Pattern NEEDS_FUNCTION =
      Pattern.compile("SyntaxError: (Illegal return|await is only valid)");

  /** Its position is one in the wrapped source, which the user has never seen. */
  private static final Pattern EVALUATOR_FRAME =
      Pattern.compile("\\n +at (Object\\.\\S+ \\()?<anonymous>:\\d+:\\d+\\)?");

  private final Script evaluator;
  private final String source;
  private final String prologue;
  private final Map<String, ?> arguments;

  /**
   * Prepares a script.
   *
   * @param evaluator {@link #IN_PAGE}, or a script that exports the same functions
   */
  public UserScript(Script evaluator, String source, @Nullable Object @Nullable [] arguments) {
    this(evaluator, source, ScriptArguments.encode(arguments), "");
  }

  private UserScript(Script evaluator, String source, Map<String, ?> arguments, String prologue) {
    this.evaluator = evaluator;
    this.source = source;
    this.arguments = arguments;
    this.prologue = prologue;
  }

  /** Puts these exports of the evaluator, separated by commas, in an expression's scope. */
  public UserScript withNames(String names) {
    return new UserScript(evaluator, source, arguments, "const {" + names + "}=this.entry;");
  }

  /**
   * Runs the script once, and gives its value, waiting for it if it is a promise.
   *
   * @param world gives the context, or throws {@link NotYet} while there is none
   */
  public JsonNode evaluate(
      Supplier<World> world,
      Waiter waiter,
      Expectation ready,
      Duration readyTimeout,
      Duration resultTimeout) {
    // Part of a larger condition is a read, which may run any number of times.
    boolean repeatable = waiter.isAttempting();
    Started started =
        waiter.until(
            ready,
            readyTimeout,
            () -> {
              try {
                return start(world.get(), false, Deadline.after(resultTimeout));
              } catch (DocumentGone gone) {
                throw gone.callMayHaveRun() && !repeatable ? lost() : gone;
              }
            });
    if (!started.outcome().has("pending")) {
      return valueOf(started.outcome());
    }
    Deadline deadline = Deadline.after(resultTimeout);
    Optional<JsonNode> settled =
        waiter.untilApart(
            deadline,
            () -> {
              try {
                return Optional.of(collect(started));
              } catch (DocumentGone gone) {
                return Optional.empty();
              }
            },
            last -> {
              throw new CathodeException(
                  "The promise of " + this + " was still pending after " + deadline + ".");
            });
    return valueOf(settled.orElseThrow(() -> repeatable ? new DocumentGone(true) : lost()));
  }

  /** Runs the script until its value is truthy, and gives that value. */
  public JsonNode awaitTruthy(
      Supplier<World> world, Waiter waiter, Expectation expectation, Duration timeout) {
    AtomicReference<@Nullable Started> running = new AtomicReference<>();
    return waiter.until(
        expectation,
        timeout,
        () -> {
          Started started = running.getAndSet(null);
          if (started == null) {
            started = start(world.get(), true, waiter.callDeadline());
          }
          JsonNode outcome = started.outcome();
          if (outcome.has("pending")) {
            try {
              outcome = collect(started);
            } catch (PageNotYet stillPending) {
              running.set(started);
              throw stillPending;
            }
          }
          if (outcome.has("thrown")) {
            throw new NotYet("it threw " + outcome.get("thrown").asText());
          }
          if (!outcome.path("truthy").asBoolean()) {
            throw new NotYet("it gave " + outcome.path("json").asText());
          }
          return valueOf(outcome);
        });
  }

  /** Binds a script's value to a class. */
  public static <T> @Nullable T bind(JsonNode value, Class<T> type) {
    try {
      return Json.MAPPER.treeToValue(value, type);
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new CathodeException(
          "The script gave "
              + Phrases.cut(value.toString(), 200)
              + ", which is not a "
              + type.getSimpleName()
              + ".",
          e);
    }
  }

  private record Started(World world, JsonNode outcome) {}

  private Started start(World world, boolean watch, Deadline deadline) {
    List<Map<String, ?>> given = List.of(arguments, World.value(watch));
    // No named parameter, which would hide a global of the page from the script.
    Reply reply =
        world.postOn(
            evaluator,
            "function(){"
                + prologue
                + "return this.entry.run(()=>("
                + source
                + "\n),arguments[0],arguments[1])}",
            given);
    JsonNode answer = world.await(reply, deadline);
    // The evaluator catches what the script throws, so this means that it did not compile.
    return new Started(
        world, answer.has("exceptionDetails") ? runStatements(world, given) : parse(answer));
  }

  /** Statements run in a block, whose value is that of the last one. */
  private JsonNode runStatements(World world, List<Map<String, ?>> given) {
    JsonNode answer = world.await(world.postExpression("{" + source + "\n}"));
    if (answer.has("exceptionDetails")) {
      String thrown = World.describeException(answer.get("exceptionDetails"));
      if (thrown.startsWith("SyntaxError")) {
        throw threw(thrown);
      }
      return JsonNodeFactory.instance.objectNode().put("thrown", thrown);
    }
    JsonNode result = answer.path("result");
    Map<String, JsonNode> value = new HashMap<>();
    Stream.of("objectId", "value", "unserializableValue")
        .filter(result::has)
        .forEach(key -> value.put(key, result.get(key)));
    Reply reply =
        world.postOn(
            evaluator,
            "function(a,w,v){return this.entry.run(()=>v,a,w)}",
            List.of(given.get(0), given.get(1), value));
    if (result.has("objectId")) {
      world.session().post("Runtime.releaseObject", Map.of("objectId", result.get("objectId")));
    }
    return parse(world.await(reply));
  }

  private static JsonNode parse(JsonNode answer) {
    return Json.parse(answer.path("result").path("value").asText());
  }

  private JsonNode collect(Started started) {
    return started.world().call(evaluator, "collect", started.outcome().get("pending"));
  }

  private JsonNode valueOf(JsonNode outcome) {
    if (outcome.has("thrown")) {
      throw threw(outcome.get("thrown").asText());
    }
    if (outcome.has("unsendable")) {
      throw new CathodeException(
          "The value of " + this + " cannot be returned: " + outcome.get("unsendable").asText());
    }
    return Json.parse(outcome.path("json").asText());
  }

  private CathodeException threw(String thrown) {
    String hint =
        NEEDS_FUNCTION.matcher(thrown).lookingAt()
            ? ". Put it in a function, as in async () => { … }"
            : "";
    return new CathodeException(
        "The script " + this + " threw " + EVALUATOR_FRAME.matcher(thrown).replaceAll("") + hint);
  }

  private CathodeException lost() {
    return new CathodeException(
        "The document was replaced or closed while "
            + this
            + " ran, so its result is lost. It was not run again.");
  }

  @Override
  public String toString() {
    return Phrases.quote(Phrases.cut(source.strip(), 120));
  }
}
