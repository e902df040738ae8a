package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.cdp.CdpSession;
import dev.cathode.internal.support.Json;
import dev.cathode.tools.internal.log.JavaCode;
import dev.cathode.vscode.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tools that reach past the user interface. */
final class ScriptTools {
  private ScriptTools() {}

  static List<Tool> all() {
    return List.of(
        Tool.acting(
                "evaluate",
                "Run JavaScript in the page, or in the frame of an element, and give its value. A promise is waited for.",
                ScriptTools::evaluate,
                Param.text("script", "An expression, statements, or a function that takes args.")
                    .required(),
                Param.of("args", Param.Type.VALUES, "Arguments for the function."),
                Param.flag(
                    "main_process",
                    "Run it in the main process of a launched Electron app, with electron in scope."))
            .onElement(),
        Tool.acting(
            "vscode_command",
            "Run a VS Code command by its id, or by its title in the Command Palette.",
            ScriptTools::command,
            Param.text(
                    "command",
                    "An id such as workbench.action.files.save, or a title such as File: Save. An attached editor takes only titles.")
                .required(),
            Param.of("args", Param.Type.VALUES, "Arguments, for an id."),
            Param.flag(
                "no_wait", "Return at once, as a command that asks the user something requires.")),
        Tool.acting(
            "cdp",
            "Call any method of the Chrome DevTools Protocol.",
            ScriptTools::cdp,
            Param.text("method", "Such as Emulation.setDeviceMetricsOverride.").required(),
            Param.of("params", Param.Type.OBJECT, "Its parameters."),
            Param.choice("session", "Whom to call; the window by default.", "window", "browser")));
  }

  private static @Nullable Object evaluate(Call call) {
    String script = call.text("script");
    @Nullable Object[] args = call.values("args");
    String code = JavaCode.textAndArguments(script, args);
    if (call.flag("main_process")) {
      call.replay("app.main().evaluate(%s)", code);
      return call.session().link().app().main().evaluate(script, args);
    }
    SecretFields.hideEntered(call);
    Route frame = call.optionalElement().map(Element::frame).orElseGet(() -> Route.of(call.page()));
    call.replay("%s.evaluate(%s)", frame.code().get(), code);
    return frame.frame().evaluate(script, args);
  }

  private static @Nullable Object command(Call call) {
    String command = call.text("command");
    @Nullable Object[] args = call.values("args");
    Workbench workbench = call.session().link().editor().workbench();
    String code = JavaCode.textAndArguments(command, args);
    if (command.contains(" ")) {
      if (args.length > 0) {
        throw new IllegalArgumentException("A command takes args only when it is named by its id.");
      }
      call.replay("workbench.commandPalette().run(%s)", code);
      workbench.commandPalette().run(command);
      return null;
    }
    if (call.flag("no_wait")) {
      call.replay("workbench.startCommand(%s)", code);
      workbench.startCommand(command, args);
      return null;
    }
    call.replay("workbench.executeCommand(%s)", code);
    return workbench.executeCommand(command, args);
  }

  private static @Nullable Object cdp(Call call) {
    boolean browser = call.text("session").equals("browser");
    Map<String, JsonNode> params = new LinkedHashMap<>();
    call.arguments()
        .path("params")
        .properties()
        .forEach(param -> params.put(param.getKey(), param.getValue()));
    call.replay(
        "%s.cdp().send(%s, %s)",
        browser ? "app" : "page",
        JavaCode.literal(call.text("method")),
        JavaCode.value(Json.MAPPER.valueToTree(params)));
    CdpSession session = browser ? call.session().link().app().cdp() : call.page().cdp();
    return Json.toPlain(session.send(call.text("method"), params));
  }
}
