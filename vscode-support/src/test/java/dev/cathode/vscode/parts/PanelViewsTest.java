package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.Workspace;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PanelViewsTest extends PartsFixture {
  @Test
  @Tag("core")
  void problemsAreListedFilteredAndOpened(Workspace files) {
    List<String> messages = IntStream.range(0, 40).mapToObj(line -> "Flaw " + line).toList();
    Problems problems = workbench.problems();
    try {
      workbench.executeCommand("parts.complain", files.path("notes.txt"), messages);
      workbench.executeCommand(
          "parts.complain", files.path("src/hello.js"), List.of("Too salty\nand cold"));

      assertThat(problems.files()).containsExactlyInAnyOrder("notes.txt", "hello.js");
      assertThat(problems.messages("notes.txt")).containsExactly(messages.toArray(String[]::new));
      problems.problem("src/hello.js", "Too salty").click();
      workbench
          .extensionHost()
          .waitFor("vscode.window.activeTextEditor.document.fileName.endsWith('hello.js')");

      problems.filter("Flaw 39");
      assertThat(problems.messages("notes.txt")).containsExactly("Flaw 39");
      problems.filter("");
    } finally {
      workbench.executeCommand("parts.complain", files.path("notes.txt"), List.of());
      workbench.executeCommand("parts.complain", files.path("src/hello.js"), List.of());
    }
  }

  @Test
  @Tag("core")
  void outputIsReadWholeAndLeavesTheClipboardAlone() {
    workbench.extensionHost().evaluate("vscode.env.clipboard.writeText('seed')");
    String recipe = "Stir  é日本\n".repeat(500) + "Serve";
    workbench.executeCommand("parts.print", recipe);
    OutputView output = workbench.output();

    assertThat(output.channels()).contains("Recipes");
    output.select("Recipes");
    assertThat(output.text()).isEqualTo(recipe);
    assertThat(workbench.extensionHost().evaluate("vscode.env.clipboard.readText()"))
        .isEqualTo("seed");

    output.toolbar().click("$(clear-all)");
    assertThat(output.text()).isEmpty();
  }

  @Test
  @Tag("core")
  void aTerminalGivesItsScrollbackWithWrappedLinesJoined() {
    Terminal terminal = workbench.terminal();
    terminal.run("seq 1 200; printf '%0400d\\n' 7");

    assertThat(terminal.text())
        .containsLine("0".repeat(399) + "7")
        .containsLine("1")
        .containsLine("200");
  }

  @Test
  void terminalsAreToldApartByName() {
    workbench
        .extensionHost()
        .evaluate(
            """
            vscode => ["Left", "Right"].forEach((name) => {
              const written = new vscode.EventEmitter();
              const open = () => written.fire(`I am ${name}\\r\\n`);
              const handleInput = (keys) => written.fire(keys.toUpperCase());
              vscode.window.createTerminal({name, pty: {onDidWrite: written.event, open, close() {}, handleInput}});
            })""");

    assertThat(workbench.terminal("Left").text()).isEqualTo("I am Left");
    assertThat(workbench.terminal("Right").text()).isEqualTo("I am Right");
    workbench.terminal("Left").type("hi");
    assertThat(workbench.terminal("Left").text()).isEqualTo("I am Left\nHI");
    assertWouldFailSaying(() -> workbench.terminal("Middle").run("ls"), "[Left, Right]");
  }
}
