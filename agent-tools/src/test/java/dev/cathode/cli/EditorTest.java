package dev.cathode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.model.ScriptedModel;
import dev.cathode.tools.Agent;
import dev.cathode.tools.AppTarget;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools and {@code cathode ask}, in a real VS Code with the sample agent. */
@Tag("app")
class EditorTest {
  private static final Path EXTENSION = Path.of("../sample-tests/extensions/loop-agent");
  private static final Path WORKSPACE = Path.of("../sample-tests/workspaces/logistics");

  @TempDir private Path home;

  @Test
  void toolsReachAWebviewSurviveAReloadAndExport() throws Exception {
    Exported test;
    try (Agent agent =
        Agent.on(AppTarget.vsCode().withExtensions(EXTENSION).withWorkspace(WORKSPACE), home)) {
      agent.ok("vscode_command", "command", "loopagent.chat.focus");
      agent.ok("wait", "selector", "button \"New chat\"", "timeout_ms", 60_000);
      String field =
          Agent.refIn(agent.text("snapshot", "selector", "form.chat-composer"), "textbox");
      assertThat(agent.text("snapshot"))
          .contains("tab \"Explorer", "button \"New chat\"", "[ref=" + field + "]");
      agent.ok("fill", "ref", field, "text", "Hello");
      assertThat(agent.text("get_text", "ref", field)).isEqualTo("Hello");
      agent.ok("vscode_command", "command", "File: New Untitled Text File");
      agent.ok("wait", "selector", ".tab", "text", "Untitled-1");
      test = new Exported(new Shell(home));

      agent.ok("reload");

      agent.ok("vscode_command", "command", "workbench.view.explorer");
      agent.ok("wait", "selector", "treeitem \"README.md\"");
      assertThat(agent.error("fill", "ref", field, "text", "Again")).contains("is stale");
    }
    assertThat(test.source())
        .contains("@VsCodeTest(extension = \"../sample-tests/extensions/loop-agent\"");
    test.passes();
  }

  private Shell.Run ask(ScriptedModel model, String prompt) {
    return new Shell(home)
        .run(
            "ask",
            prompt,
            "--extension",
            EXTENSION,
            "--workspace",
            WORKSPACE,
            "--file",
            "README.md",
            "--setting",
            "loopagent.model.baseUrl=" + model.url());
  }

  @Test
  void askPrintsASummaryAndWritesAReport() {
    try (ScriptedModel model = ScriptedModel.start()) {
      model
          .onPrompt("Take a note")
          .thinks("A new file will do.")
          .calls("Write", Map.of("path", "note.txt", "content", "milk\n"))
          .says("Noted.");

      Shell.Run run = ask(model, "Take a note");

      JsonNode summary = Json.parse(run.ok());
      assertThat(summary.path("success").asBoolean()).isTrue();
      assertThat(summary.path("answer").asText()).isEqualTo("Noted.");
      assertThat(Json.texts(summary.path("tools"))).containsExactly("Write");
      assertThat(Path.of(summary.path("transcriptPath").asText()))
          .content()
          .contains("A new file will do.", "+milk");
      assertThat(Path.of(summary.path("screenshotPath").asText())).isNotEmptyFile();
      assertThat(run.err())
          .containsSubsequence("Starting VS Code", "Opening README.md", "Asking", "Completed");
      assertThat(WORKSPACE.resolve("note.txt")).doesNotExist();
    }
  }

  @Test
  void askApprovesNothingUnasked() {
    try (ScriptedModel model = ScriptedModel.start()) {
      model.onPrompt("Greet").calls("Run", Map.of("command", "echo hello"));

      Shell.Run run = ask(model, "Greet");

      assertThat(run.code()).as("%s", run).isEqualTo(5);
      assertThat(run.json().path("success").asBoolean()).isFalse();
      assertThat(run.json().path("error").asText()).contains("echo hello");
    }
  }

  @Test
  void askTakesAVsixAndTellsOfATimeout() throws IOException {
    Path vsix = home.resolve("loop agent.vsix");
    try (FileSystem zip = FileSystems.newFileSystem(vsix, Map.of("create", "true"))) {
      PathUtils.copyDirectory(EXTENSION, zip.getPath("/extension"));
    }
    try (ScriptedModel model = ScriptedModel.start()) {
      model.onPrompt("Count").says("One").pausesAt(model.gate()).says(", two");
      String address = "--setting=loopagent.model.baseUrl=" + model.url();

      Shell.Run run =
          new Shell(home).run("ask", "Count", "--extension", vsix, address, "--timeout=1s");

      assertThat(run.code()).as("%s", run).isEqualTo(4);
      assertThat(run.json().path("outcome").asText()).isEqualTo("timed out");
    }
  }

  @Test
  void askReachesAnAgentInTheEditorsOwnChat() {
    Shell.Run run =
        new Shell(home)
            .run("ask", "Hello", "--chat=vscode-chat", "--extension=src/test/fixtures/participant");

    assertThat(Json.parse(run.ok()).path("answer").asText()).isEqualTo("You said Hello");
  }

  @Test
  void askTellsThatTheEditorsOwnChatWantsASignIn() {
    Shell.Run run = new Shell(home).run("ask", "Hello", "--chat=vscode-chat", "--timeout=30s");

    assertThat(run.code()).as("%s", run).isEqualTo(1);
    assertThat(run.json().path("error").asText()).contains("Sign in");
  }

  @Test
  void askSaysWhyTheEditorDidNotStart() {
    Shell.Run run =
        new Shell(home)
            .run("ask", "Hello", "--extension", EXTENSION, "--workspace", home.resolve("absent"));

    assertThat(run.code()).as("%s", run).isEqualTo(3);
    assertThat(run.json().path("error").asText()).contains("absent");
  }
}
