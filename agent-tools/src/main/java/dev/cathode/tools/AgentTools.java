package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Page;
import dev.cathode.vscode.VsCode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tools, on one app. Calls run one at a time, never throw, and go to the operation log. The app
 * is launched or attached to at the first call that needs it, and again if it has gone.
 */
public final class AgentTools implements AutoCloseable {
  private static final Map<String, Tool> TOOLS =
      Stream.of(
              ReadingTools.all(),
              InputTools.all(),
              WindowTools.all(),
              ScriptTools.all(),
              SkillTools.all())
          .flatMap(List::stream)
          .collect(
              Collectors.toMap(Tool::name, tool -> tool, (one, other) -> one, LinkedHashMap::new));

  private final ToolSession session;

  private AgentTools(AppTarget target) {
    session = new ToolSession(target);
  }

  /** The tools for a target. Nothing is started yet. */
  public static AgentTools on(AppTarget target) {
    return new AgentTools(target);
  }

  /** Every tool, with the JSON schema of its arguments. */
  public static List<ToolDefinition> definitions() {
    return TOOLS.values().stream().map(Tool::definition).toList();
  }

  /** Calls a tool with arguments as JSON gives them: strings, numbers, booleans, lists and maps. */
  public ToolResult call(String name, Map<String, ?> arguments) {
    return call(name, arguments, failure -> {});
  }

  /**
   * The same, and tells what was behind an error: an {@link IllegalArgumentException} if the
   * arguments were refused, or a {@link dev.cathode.LaunchException} if the app did not start.
   */
  public ToolResult call(String name, Map<String, ?> arguments, Consumer<Throwable> onFailure) {
    return run(name, () -> Json.MAPPER.valueToTree(arguments), onFailure);
  }

  /** Calls a tool with the JSON object that a model wrote. */
  public ToolResult call(String name, String json) {
    return run(name, () -> Json.parse(json.isBlank() ? "{}" : json), failure -> {});
  }

  private synchronized ToolResult run(
      String name, Supplier<JsonNode> arguments, Consumer<Throwable> onFailure) {
    Call call = new Call(session);
    try {
      call.take(arguments.get());
      return session.finish(name, call, toolNamed(name).run(call), null);
    } catch (RuntimeException | AssertionError e) {
      onFailure.accept(e);
      boolean worded =
          e instanceof CathodeException
              || e instanceof AssertionError
              || e instanceof IllegalArgumentException;
      return session.finish(
          name,
          call,
          e instanceof Miss miss ? Map.of("candidates", miss.candidates()) : null,
          worded ? String.valueOf(e.getMessage()) : e.toString());
    }
  }

  private static Tool toolNamed(String name) {
    Tool tool = TOOLS.get(name);
    if (tool == null) {
      throw new CathodeException(
          "There is no tool %s. Did you mean %s?"
              .formatted(Phrases.quote(name), Phrases.byLikeness(name, TOOLS.keySet()).get(0)));
    }
    return tool;
  }

  /**
   * The app, which is launched or attached to if need be.
   *
   * @throws dev.cathode.LaunchException if that fails
   */
  public synchronized ElectronApp app() {
    return session.link().app();
  }

  /** The window that the tools act on now. */
  public synchronized Page page() {
    return session.page();
  }

  /**
   * The editor.
   *
   * @throws CathodeException if the target is not VS Code
   */
  public synchronized VsCode editor() {
    return session.link().editor();
  }

  /** Whether the target is VS Code, so that {@link #editor} gives it. */
  public synchronized boolean isEditor() {
    return session.link().isEditor(session::page);
  }

  /** The folder of the operation log, which the first call creates. */
  public synchronized Path log() {
    return session.log().folder();
  }

  /** Ends an app that the tools launched. Any other is left running. */
  @Override
  public void close() {
    session.close();
  }
}
