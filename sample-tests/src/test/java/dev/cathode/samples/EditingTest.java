package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import dev.cathode.vscode.parts.Debugger;
import dev.cathode.vscode.parts.TextEditor;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A language server and a debugger, tested as their users meet them. These two come with VS Code;
 * for your own, add {@code extension = "path/to/it"}.
 */
@Tag("app")
@VsCodeTest(workspace = "workspaces/shop", isolation = Isolation.CLASS)
class EditingTest {
  @Test
  void completesAProperty(Workbench workbench, Workspace files) {
    TextEditor editor = workbench.textEditor("style.css");
    editor.select("green");
    editor.type("rebec");
    editor.completions().select("rebeccapurple");
    editor.save();

    assertThat(files.path("style.css")).content().contains("color: rebeccapurple;");
  }

  @Test
  void explainsAndFixesAProperty(Workbench workbench) {
    TextEditor editor = workbench.textEditor("style.css");
    editor.setText("p { colr: red }");
    editor.moveCursor("colr");
    assertThat(editor.hover().text()).contains("Unknown property");
    editor.codeActions().select("Rename to 'color'");

    assertThat(editor.text()).isEqualTo("p { color: red }");
  }

  @Test
  void stepsThroughAProgram(Workbench workbench) {
    Debugger debugger = workbench.debugger();
    debugger.addBreakpoint("cart.js", 4, "item.name === 'cake'");
    debugger.start(Map.of("type", "node", "program", "${workspaceFolder}/cart.js"));
    assertThat(debugger.location()).isEqualTo("cart.js:4");
    assertThat(debugger.variable("item", "count")).isEqualTo("5");

    debugger.stepOver();
    assertThat(debugger.console().evaluate("total")).isEqualTo("23");
    debugger.resume();
    debugger.waitForEnd();
    assertThat(debugger.console().entries()).contains("Total: 23");
  }
}
