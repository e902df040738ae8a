package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Unbridged;
import dev.cathode.vscode.Workbench;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With the JavaScript debugger that comes with VS Code, and the Node.js on the PATH. */
class DebuggerTest extends EditingFixture {
  private static final Map<String, String> PROGRAM =
      Map.of("type", "node", "program", "${workspaceFolder}/src/sum.js");

  private Debugger debugger;

  @BeforeEach
  void writeTheProgram() throws IOException {
    debugger = workbench.debugger();
    Fixtures.write(
        files.path("src/sum.js"),
        """
        function add(sum, item) {
          const next = sum + item.price;
          return next;
        }
        let total = 0;
        for (let price = 1; price <= 60; price++) {
          total = add(total, { price });
          console.log("total " + total);
        }
        setInterval(() => total++, 5);
        """);
  }

  @Test
  @Tag("core")
  void pausesStepsAndShowsVariablesAndOutput() {
    debugger.addBreakpoint("src/sum.js", 7, "price === 50");
    debugger.start(PROGRAM);
    assertThat(debugger.location().get()).isEqualTo("src/sum.js:7");

    debugger.stepInto();
    debugger.stepOver();
    assertThat(debugger.location().get()).isEqualTo("src/sum.js:3");
    assertThat(debugger.callStack().get().get(0)).endsWith("add");
    assertThat(debugger.variables()).contains("sum", "item", "next");
    assertThat(debugger.variable("item", "price").get()).isEqualTo("50");
    Tree view = debugger.variablesView();
    assertThat(view.item("Local: add", "next =").description()).hasText("1275");
    assertThat(debugger.console().entries()).contains("total 1", "total 1225");
    assertThat(debugger.console().evaluate("[next, item.price].join('/')")).isEqualTo("'1275/50'");

    assertWouldFailSaying(debugger::waitForEnd, "was being debugged");
    debugger.stepOut();
    assertThat(debugger.location().get()).isEqualTo("src/sum.js:8");
    debugger.resume();
    assertThat(debugger.console().entries()).contains("total 1830");
    debugger.pause();
    assertThat(debugger.callStack().get()).isNotEmpty();
    debugger.stop();
  }

  @Test
  void worksByHandWithoutTheBridge() {
    // On Linux, VS Code's watcher can miss a file that is written just after its folder was made.
    workbench
        .extensionHost()
        .evaluate(
            "(vscode, file, text) => vscode.workspace.fs.writeFile(file, Buffer.from(text))",
            files.path(".vscode/launch.json"),
            """
        {"configurations": [
          {"name": "Sum twice", "type": "node", "request": "launch", "program": "missing.js"},
          {"name": "Sum", "type": "node", "request": "launch", "program": "${workspaceFolder}/src/sum.js"}
        ]}""");
    Workbench attached = Unbridged.of(workbench);
    attached.textEditor("src/sum.js").toggleBreakpoint(2);
    assertThat(debugger.breakpoints()).containsExactly("src/sum.js:2");

    attached.debugger().start("Sum");
    // The first session also has to start the debugger's extension.
    assertThat(debugger.location()).withTimeout(Duration.ofSeconds(60)).isEqualTo("src/sum.js:2");
    attached.debugger().stepOver();
    Tree view = attached.debugger().variablesView();
    assertThat(view.item("Local: add", "next =").description()).hasText("1");
    assertThat(attached.debugger().console().evaluate("next + 1")).isEqualTo("2");
    assertThatThrownBy(attached.debugger()::location).hasMessageContaining("bridge");
    attached.debugger().stop();
  }

  @Test
  void aSessionThatIsYetToStartHasNotEnded() throws IOException {
    workbench
        .extensionHost()
        .evaluate(
            """
    async vscode => {
      const launch = vscode.workspace.getConfiguration("launch", vscode.workspace.workspaceFolders[0]);
      await launch.update("inputs", [{id: "file", type: "promptString", description: "Which program?"}]);
      await launch.update("configurations", [{name: "Ask", type: "node", request: "launch", program: "${input:file}"}]);
    }""");
    Fixtures.write(
        files.path("once.js"), "require('fs').writeFileSync(__dirname + '/done.txt', '')");

    debugger.start("Ask");
    assertWouldFailSaying(debugger::waitForEnd, "it had not started");

    workbench.inputBox().submit(files.path("once.js").toString());
    // The first session also has to start the debugger's extension.
    assertThat(files).withTimeout(Duration.ofSeconds(60)).created("done.txt");
    debugger.waitForEnd();
  }

  @Test
  void badInputNamesItsCause() {
    assertThatThrownBy(() -> debugger.addBreakpoint("src/sum.js", 12))
        .hasMessageContaining("lines 1 to 11");
    assertThatThrownBy(() -> debugger.console().evaluate("1\n2")).hasMessageContaining("one line");
    assertThatThrownBy(() -> debugger.start(Map.of("type", "nodd")))
        .hasMessageContainingAll("did not start", "'nodd' is not supported");
  }
}
