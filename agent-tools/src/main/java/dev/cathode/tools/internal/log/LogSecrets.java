package dev.cathode.tools.internal.log;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Secrets;
import dev.cathode.timeline.Timeline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps secrets out of the log: those that the timeline knows, and those that a call shows under a
 * telling name. The latter join the timeline's, so that later calls do not give them away either.
 */
final class LogSecrets {
  /** A name and its value: in a URL or a cookie, in JSON text, and in a snapshot. */
  private static final List<Pattern> NAMED =
      Stream.of(
              "(?:^|[?&#]|; )([\\w.-]{1,80}+)=\"?([^\\s&;#\"'\\]]++)",
              "\"([\\w.-]{1,80}+)\": ?\"([^\"]++)\"",
              "textbox \"([^\"\\n]{1,80}+)\"(?: \\[[^\\]\\n]*+])*+: (?!\\(hidden\\))(.++)")
          .map(Pattern::compile)
          .toList();

  private static final Pattern URL_PASSWORD = Pattern.compile("://[^\\s/:@]*+:([^\\s/@]++)@");

  /** Shorter cookies hold preferences, and their values are common words. */
  private static final int SHORTEST_COOKIE = 8;

  private static final Set<String> ENTERING = Set.of("fill", "type");
  private static final Set<String> NOT_ENTERED = Set.of("ref", "selector", "timeout_ms", "submit");

  private final Timeline timeline;

  LogSecrets(Timeline timeline) {
    this.timeline = timeline;
  }

  JsonNode clean(Subject subject) {
    Stream.concat(subject.args().stream(), subject.userSettings().stream())
        .map(assignment -> assignment.split("=", 2))
        .filter(parts -> parts.length == 2)
        .forEach(parts -> timeline.hideIfCredential(parts[0], parts[1]));
    ObjectNode json = Json.MAPPER.valueToTree(subject);
    learn(json);
    Secrets secrets = new Secrets(timeline.secrets());
    Stream.of("address", "args", "userSettings")
        .forEach(name -> json.set(name, hideIn(json.get(name), secrets)));
    return json;
  }

  Operation clean(Operation call) {
    // The names of a tool's own arguments, such as "key", say nothing of their values.
    call.arguments().forEach(this::learn);
    learn(call.result());
    call.output().forEach(this::learn);
    if (call.tool().equals("evaluate") && call.result().path("data").isTextual()) {
      timeline.hideIfCredential(
          call.arguments().path("script").asText(), call.result().path("data").asText());
    }
    Set<String> values = new HashSet<>(timeline.secrets());
    if (ENTERING.contains(call.tool()) && !call.result().path("ok").asBoolean()) {
      // Text that reached no field may have been meant for any.
      call.arguments()
          .propertyStream()
          .filter(argument -> !NOT_ENTERED.contains(argument.getKey()))
          .forEach(argument -> values.add(argument.getValue().asText()));
    }
    Secrets secrets = new Secrets(values);
    return new Operation(
        call.time(),
        call.millis(),
        call.tool(),
        hideIn(call.arguments(), secrets),
        hideIn(call.result(), secrets),
        call.code().stream().map(code -> hideInLiterals(code, secrets)).toList(),
        call.output().stream().map(secrets::hideIn).toList());
  }

  private void learn(JsonNode json) {
    if (json.isTextual()) {
      learn(json.textValue());
    }
    json.propertyStream()
        .filter(property -> property.getValue().isTextual())
        .forEach(one -> timeline.hideIfCredential(one.getKey(), one.getValue().textValue()));
    if (json.path("name").isTextual() && json.path("value").isTextual()) {
      String value = json.path("value").textValue();
      timeline.hideIfCredential(json.path("name").textValue(), value);
      if ((json.has("domain") || json.has("url")) && value.length() >= SHORTEST_COOKIE) {
        timeline.hide(value);
      }
    }
    json.forEach(this::learn);
  }

  private void learn(String text) {
    NAMED.stream()
        .flatMap(pattern -> pattern.matcher(text).results())
        .forEach(found -> timeline.hideIfCredential(found.group(1), found.group(2)));
    URL_PASSWORD.matcher(text).results().forEach(found -> timeline.hide(found.group(1)));
  }

  private static JsonNode hideIn(JsonNode json, Secrets secrets) {
    if (json.isArray()) {
      ArrayNode array = Json.MAPPER.createArrayNode();
      json.forEach(item -> array.add(hideIn(item, secrets)));
      return array;
    }
    if (json.isObject()) {
      ObjectNode object = Json.MAPPER.createObjectNode();
      json.forEachEntry((name, value) -> object.set(name, hideIn(value, secrets)));
      return object;
    }
    String hidden = secrets.hideIn(json.asText());
    return (json.isTextual() || json.isNumber()) && !hidden.equals(json.asText())
        ? TextNode.valueOf(hidden)
        : json;
  }

  /** A password such as "page" must not spoil the code around it. */
  private static String hideInLiterals(String code, Secrets secrets) {
    return JavaCode.LITERAL
        .matcher(code)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    JavaCode.literal(secrets.hideIn(Json.parse(found.group()).asText()))));
  }
}
