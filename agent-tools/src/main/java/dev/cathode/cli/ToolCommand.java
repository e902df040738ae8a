package dev.cathode.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.tools.AgentTools;
import dev.cathode.tools.ToolDefinition;
import dev.cathode.tools.ToolResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** One tool as a subcommand, made from its schema. */
final class ToolCommand implements Callable<Integer> {
  private final ToolDefinition tool;
  private final JsonNode schema;
  private final Console console;
  private final TargetOptions target = new TargetOptions();
  private final Map<String, OptionSpec> options = new LinkedHashMap<>();
  private final OptionSpec plain =
      OptionSpec.builder("--plain")
          .type(boolean.class)
          .initialValue(false)
          .order(40)
          .description("Print only the data, with errors and notes on stderr.")
          .build();
  private final PositionalParamSpec operands;

  /** What may be given with no option's name, in order. */
  private final List<String> positions = new ArrayList<>();

  ToolCommand(ToolDefinition tool, Console console) {
    this.tool = tool;
    this.console = console;
    schema = Json.MAPPER.valueToTree(tool.inputSchema());
    schema
        .path("properties")
        .properties()
        .forEach(
            property ->
                options.put(property.getKey(), option(property.getKey(), property.getValue())));
    positions.addAll(Json.texts(schema.path("required")));
    String label =
        ((options.containsKey("ref") ? "[REF|SELECTOR] " : "")
                + String.join(" ", positions).toUpperCase(Locale.ROOT))
            .strip();
    operands =
        PositionalParamSpec.builder()
            .type(List.class)
            .auxiliaryTypes(String.class)
            .arity("0..*")
            .paramLabel(label.isEmpty() ? "NONE" : label)
            .hideParamSyntax(true)
            .hidden(label.isEmpty())
            .description("Short for the options of the same names.")
            .build();
  }

  CommandSpec spec() {
    CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name(tool.name());
    if (tool.name().contains("_")) {
      spec.aliases(tool.name().replace('_', '-'));
    }
    spec.usageMessage().description(tool.description());
    options.values().forEach(spec::addOption);
    return spec.addOption(plain)
        .addPositional(operands)
        .addMixin("target", CommandSpec.forAnnotatedObject(target));
  }

  private OptionSpec option(String name, JsonNode property) {
    String type = property.path("type").asText();
    List<String> choices = Json.texts(property.path("enum"));
    OptionSpec.Builder option =
        OptionSpec.builder("--" + name.replace('_', '-'))
            .order(options.size())
            .description(property.path("description").asText())
            .paramLabel(
                choices.isEmpty() ? name.toUpperCase(Locale.ROOT) : String.join("|", choices))
            .completionCandidates(choices.isEmpty() ? null : choices);
    if (property.path("items").has("type")) {
      return option.type(List.class).auxiliaryTypes(String.class).build();
    }
    return switch (type) {
      case "boolean" -> option.type(Boolean.class).build();
      case "integer" -> option.type(Integer.class).paramLabel("N").build();
      case "string" -> option.type(String.class).build();
      default -> option.type(Object.class).paramLabel("JSON").converters(ToolCommand::json).build();
    };
  }

  private static Object json(String text) {
    try {
      return Json.parse(text);
    } catch (CathodeException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  @Override
  public Integer call() {
    Map<String, Object> arguments = arguments();
    ToolResult result;
    AtomicInteger code = new AtomicInteger();
    try (AgentTools tools = AgentTools.on(target.target().resumed())) {
      result = tools.call(tool.name(), arguments, failure -> code.set(Cathode.codeOf(failure)));
    }
    if (plain.<Boolean>getValue()) {
      printPlain(result);
    } else {
      console.out().println(result.toJson());
    }
    return code.get();
  }

  private Map<String, Object> arguments() {
    Map<String, Object> arguments = new LinkedHashMap<>();
    options.forEach(
        (name, option) ->
            Optional.ofNullable(option.getValue()).ifPresent(value -> arguments.put(name, value)));
    Deque<String> rest =
        new ArrayDeque<>(Objects.<List<String>>requireNonNullElse(operands.getValue(), List.of()));
    List<String> open = positions.stream().filter(name -> !arguments.containsKey(name)).toList();
    if (options.containsKey("ref")
        && !arguments.containsKey("ref")
        && !arguments.containsKey("selector")
        && rest.size() > open.size()) {
      String element = rest.removeFirst();
      arguments.put(element.matches("e\\d+") ? "ref" : "selector", element);
    }
    for (String name : open) {
      if (rest.isEmpty()) {
        throw refuse(
            tool.name()
                + " needs "
                + name.toUpperCase(Locale.ROOT)
                + ": "
                + schema.path("properties").path(name).path("description").asText());
      }
      if (schema.path("properties").path(name).has("items")) {
        arguments.put(name, List.copyOf(rest));
        rest.clear();
      } else {
        arguments.put(name, rest.removeFirst());
      }
    }
    if (!rest.isEmpty()) {
      throw refuse(
          "Too many arguments: "
              + String.join(" ", rest)
              + ". Put quotes around a text that has spaces.");
    }
    return arguments;
  }

  private ParameterException refuse(String message) {
    return new ParameterException(plain.command().commandLine(), message);
  }

  private void printPlain(ToolResult result) {
    result.notes().forEach(console.err()::println);
    if (!result.ok()) {
      console.err().println(result.error());
      Json.MAPPER
          .<JsonNode>valueToTree(result.toMap())
          .at("/data/candidates")
          .forEach(line -> console.err().println("  " + line.asText()));
    } else if (result.data() != null) {
      console
          .out()
          .println(
              result.data() instanceof String text
                  ? text.stripTrailing()
                  : Json.write(result.data()));
    }
  }
}
