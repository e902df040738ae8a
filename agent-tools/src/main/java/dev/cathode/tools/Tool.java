package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one definition of a tool, from which its schema, its subcommand and its checks follow. */
record Tool(String name, String description, boolean readOnly, List<Param> params, Action action) {
  /** Does the work, and gives the result's data. */
  interface Action {
    @Nullable Object run(Call call);
  }

  static Tool reading(String name, String description, Action action, Param... params) {
    return new Tool(name, description, true, List.of(params), action);
  }

  static Tool acting(String name, String description, Action action, Param... params) {
    return new Tool(name, description, false, List.of(params), action);
  }

  /** The same tool, which also takes an element. */
  Tool onElement() {
    List<Param> all = new ArrayList<>(List.of(Param.REF, Param.SELECTOR));
    all.addAll(params);
    all.add(Param.TIMEOUT);
    return new Tool(name, description, readOnly, all, action);
  }

  ToolDefinition definition() {
    Map<String, Object> properties = new LinkedHashMap<>();
    params.forEach(param -> properties.put(param.name(), param.schema()));
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put("properties", properties);
    schema.put("required", params.stream().filter(Param::isRequired).map(Param::name).toList());
    schema.put("additionalProperties", false);
    // Clients run read-only tools unasked, and a script may do anything.
    return new ToolDefinition(
        name, description, schema, readOnly && !properties.containsKey("script"));
  }

  @Nullable Object run(Call call) {
    JsonNode arguments = call.arguments();
    if (!arguments.isObject()) {
      throw new IllegalArgumentException("The arguments of " + name + " must be a JSON object.");
    }
    List<String> known = params.stream().map(Param::name).toList();
    for (Map.Entry<String, JsonNode> given : arguments.properties()) {
      if (!known.contains(given.getKey())) {
        throw new IllegalArgumentException(
            "%s has no argument %s. It takes %s."
                .formatted(
                    name,
                    Phrases.quote(given.getKey()),
                    known.isEmpty()
                        ? "none"
                        : String.join(", ", Phrases.byLikeness(given.getKey(), known))));
      }
    }
    params.forEach(param -> param.check(name, arguments.path(param.name())));
    if (!readOnly) {
      call.session().dismissDialogs();
    }
    return action.run(call);
  }
}
