package dev.cathode.vscode.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.bridge.HostReply;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.Views;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Debugging, with any debug adapter. Reads wait until the program is paused, and concern the frame
 * that has the focus. A step waits for the pause too, so steps can follow one another directly.
 */
public final class Debugger {
  private static final String CONTINUE = "$(debug-continue)";

  private final EditorWindow window;
  private final Locator bar;

  /** For the workbench. */
  public Debugger(EditorWindow window) {
    this.window = window;
    this.bar = window.locator("debug.toolbar");
  }

  /** Sets a breakpoint in a file, given relative to the workspace, without opening it. */
  public void addBreakpoint(String path, int line) {
    addBreakpoint(path, line, "");
  }

  /** Sets a breakpoint that pauses only when the expression holds. */
  public void addBreakpoint(String path, int line, String condition) {
    Bridge bridge = window.bridgeFor("A breakpoint other than by toggleBreakpoint of an editor");
    window
        .driver()
        .step(
            "Add a breakpoint at " + path + ":" + line,
            () ->
                bridge.call(
                    "debug.addBreakpoint", bridge.call("files.find", path), line, condition));
  }

  /** The places of the breakpoints in files, such as {@code src/app.js:12}. */
  public LiveList breakpoints() {
    return list("breakpoints", "the breakpoints");
  }

  /** Picks the configuration of {@code launch.json} with this name. It waits for nothing more. */
  public void start(String name) {
    QuickAccess configurations = QuickAccess.forText(window, "debug " + name);
    expectStart(true);
    Steps.retried(
        window,
        "Start debugging " + Phrases.quote(name),
        this,
        "to offer " + Phrases.quote(name),
        () -> configurations.click(RowName.of(name)));
  }

  /**
   * Starts a configuration as {@code launch.json} would hold it, in the first workspace folder.
   * Unless it says otherwise, its {@code request} is {@code launch}.
   *
   * @throws CathodeException with VS Code's reason, if that refuses it
   */
  public void start(Map<String, ?> configuration) {
    Bridge bridge = window.bridgeFor("A configuration that is not in launch.json");
    window
        .driver()
        .step(
            "Start debugging with " + configuration.get("type"),
            () -> {
              HostReply started = bridge.start("debug.start", configuration);
              window
                  .driver()
                  .until(
                      new Expectation(toString(), "to start"),
                      window.driver().settings().get(Setting.LAUNCH_TIMEOUT),
                      () -> outcomeOf(started));
            });
  }

  /** Where the program is paused, such as {@code src/app.js:12}. */
  public LiveText location() {
    return text("location", "the place of the pause");
  }

  /** The names of the frames, innermost first. */
  public LiveList callStack() {
    return list("callStack", "the frames");
  }

  /** A value as the Variables view shows it, such as {@code variable("order", "total")}. */
  public LiveText variable(String name, String... members) {
    List<String> path = Stream.concat(Stream.of(name), Stream.of(members)).toList();
    return text("variable", "the variable " + String.join(".", path), path);
  }

  /** The names of a variable's members or, with no path, of all variables but the global ones. */
  public LiveList variables(String... path) {
    String what = path.length == 0 ? "the variables" : "the members of " + String.join(".", path);
    return list("variables", what, List.of(path));
  }

  /** The Variables view. A label reads like {@code total =}, and its description is the value. */
  public Tree variablesView() {
    Locator pane =
        Views.builtIn(
            window, "debugVariables", "workbench.debug.variablesView", "ControlOrMeta+Shift+D");
    return new Tree(window, pane, "debugVariables");
  }

  public DebugConsole console() {
    return new DebugConsole(window);
  }

  public void stepOver() {
    goOn("Step over", "$(debug-step-over)");
  }

  public void stepInto() {
    goOn("Step into", "$(debug-step-into)");
  }

  public void stepOut() {
    goOn("Step out", "$(debug-step-out)");
  }

  /** Clicks Continue. */
  public void resume() {
    goOn("Continue", CONTINUE);
  }

  public void pause() {
    toolbar().click("$(debug-pause)");
  }

  /** Clicks Stop or Disconnect, and waits for the end. */
  public void stop() {
    window.within(bar, "debug.stop").click();
    expectStart(false);
    waitForEnd();
  }

  /** Waits until nothing is being debugged. A configuration that was picked must start first. */
  public void waitForEnd() {
    Steps.retried(
        window,
        "Wait for the end of debugging",
        this,
        "to end",
        () -> {
          if (window.bridge().exists()) {
            window.ask("debug.requireEnded");
          }
          bar.assertThat().isHidden();
        });
  }

  /** The floating toolbar, with an extension's own actions. */
  public Toolbar toolbar() {
    return new Toolbar(window, bar);
  }

  /** So that a session that is yet to start does not count as ended. */
  private void expectStart(boolean expected) {
    if (window.bridge().exists()) {
      window.bridge().call("debug.expectStart", expected);
    }
  }

  private void goOn(String title, String icon) {
    Steps.retried(
        window,
        title,
        this,
        "to be paused",
        () -> {
          if (window.bridge().exists()) {
            JsonNode pause = ask("pause");
            toolbar().click(icon);
            window.bridge().call("debug.leave", pause, !icon.equals(CONTINUE));
          } else {
            toolbar().click(icon);
          }
        });
  }

  private JsonNode outcomeOf(HostReply started) {
    if (started.isDone()) {
      return started.await();
    }
    if (window.locator("dialog.root").isVisible()) {
      throw new CathodeException("VS Code did not start debugging, and showed " + dialogText());
    }
    throw new NotYet("it was still starting");
  }

  private LiveText text(String operation, String what, Object... args) {
    window.bridgeFor("Reading " + what + " other than in variablesView() or console()");
    return new LiveText(window.driver(), what + " in " + this, () -> ask(operation, args).asText());
  }

  private LiveList list(String operation, String what, Object... args) {
    window.bridgeFor("Reading " + what + " other than in variablesView() or console()");
    return new LiveList(
        window.driver(), what + " in " + this, () -> Json.texts(ask(operation, args)));
  }

  /** VS Code tells why a program does not start in a dialog. */
  private JsonNode ask(String operation, Object... args) {
    try {
      return window.ask("debug." + operation, args);
    } catch (NotYet notYet) {
      throw window.locator("dialog.root").isVisible()
          ? new NotYet(notYet.seen() + ", and VS Code showed " + dialogText())
          : notYet;
    }
  }

  private String dialogText() {
    return Phrases.quote(window.locator("dialog.root").innerText().strip());
  }

  @Override
  public String toString() {
    return "the debugger of " + window.page();
  }
}
