package dev.cathode.vscode.parts;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Views;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.List;

/** The Debug Console. Each use reveals it if it is hidden. */
public final class DebugConsole {
  private final EditorWindow window;
  private final Locator pane;

  DebugConsole(EditorWindow window) {
    this.window = window;
    pane =
        Views.builtIn(window, "debugConsole", "workbench.panel.repl.view", "ControlOrMeta+Shift+Y");
  }

  /** The program's outputs and the results of expressions, each with its white space collapsed. */
  public LiveList entries() {
    return new Tree(window, pane, "debugConsole").labels();
  }

  /** Enters an expression, and waits for its result as it is shown, which may be an error. */
  public String evaluate(String expression) {
    if (expression.isBlank() || expression.lines().count() > 1) {
      throw new CathodeException(
          "The Debug Console takes an expression of one line, not "
              + Phrases.quote(expression)
              + ".");
    }
    return window.driver().step("Evaluate " + Phrases.quote(expression), () -> enter(expression));
  }

  private String enter(String expression) {
    VirtualList results = new VirtualList(window, pane, "debugResult");
    Expectation answers = new Expectation(toString(), "to answer " + Phrases.quote(expression));
    Locator field = window.within(pane, "debugConsole.field");
    if (window.bridge().exists()) {
      // During a step there is no frame, and so none of its variables.
      window.driver().until(answers, () -> window.ask("debug.requireNoStep"));
    }
    int before = window.driver().until(answers, results::labels).size();
    field.press("ControlOrMeta+A");
    field.pressSequentially(expression.strip());
    field.press("Enter");
    return window
        .driver()
        .until(
            answers,
            () -> {
              List<String> shown = results.labels();
              if (shown.size() <= before) {
                throw new NotYet("it showed no new result");
              }
              return shown.get(before);
            });
  }

  @Override
  public String toString() {
    return pane.toString();
  }
}
