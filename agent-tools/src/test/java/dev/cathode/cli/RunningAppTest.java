package dev.cathode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.tools.Agent;
import dev.cathode.tools.LoopbackSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One-shot subcommands, scripts and the doctor, against an app that they did not start. */
@Tag("app")
class RunningAppTest {
  private static ElectronApp app;
  private static String attach;
  private Shell shell;

  @BeforeAll
  static void start() throws IOException {
    int port = Agent.freePort();
    app =
        ElectronApp.launch(
            LaunchOptions.app(Agent.SHOP).withArgs("--remote-debugging-port=" + port));
    attach = "--attach=" + port;
  }

  @AfterAll
  static void stop() {
    app.close();
  }

  @BeforeEach
  void openShell(@TempDir Path home) {
    shell = new Shell(home);
    app.window().reload();
  }

  @Test
  void commandsShareRefsAndOneLog() {
    String snapshot = shell.run("snapshot", "--plain", attach).ok();

    assertThat(
            shell
                .run(
                    "fill",
                    Agent.refIn(snapshot, "textbox \"Customer\""),
                    "@ada",
                    "--submit",
                    attach)
                .ok()
                .strip())
        .isEqualTo("{\"ok\":true,\"data\":null,\"error\":null}");
    shell.run("select", "label=Size", "Large", attach).ok();
    shell.run("click", Agent.refIn(snapshot, "button \"Pay\""), attach).ok();

    assertThat(shell.run("get-text", "role=status", attach).json().path("data").asText())
        .isEqualTo("Ordered by @ada");
    assertThat(shell.run("export").ok())
        .containsSubsequence(
            "getByLabel(\"Customer\").fill(\"@ada\")",
            "selectOption(\"Large\")",
            "getByRole(\"button\", \"Pay\").click()",
            "hasText(");
  }

  @Test
  void aCommandTellsThatTheLastOnesWindowHasClosed() {
    shell.run("open_window", "--url", Agent.shopUrl("help.html"), attach).ok();
    shell.run("close_window", attach).ok();

    assertThat(shell.run("get_text", "h1", attach).ok())
        .contains("\"data\":\"Shop\"", "had closed");
    assertThat(shell.run("export").ok())
        .containsSubsequence("page.close();", "page = app.window(", "hasText");
  }

  @Test
  void aStaleRefFailsWithCandidates() {
    String order = Agent.refIn(shell.run("snapshot", "--plain", attach).ok(), "button \"Order\"");
    app.window().reload();

    Shell.Run run = shell.run("click", order, "--plain", attach);

    assertThat(run.err()).contains("is stale", "\n  button \"Order\" [ref=");
    assertThat(run.code()).isEqualTo(1);
  }

  @Test
  void runsJavaAfterTheUsersHelpers() throws IOException {
    assertThat(
            shell
                .typing(
                    "darkMode();\npage.evaluate(\"matchMedia('(prefers-color-scheme: dark)').matches\")")
                .run("run", attach)
                .ok())
        .isEqualToIgnoringNewLines("true");
    Files.writeString(
        shell.home().resolve("helpers.jsh"),
        """
        int historyLength() {
          return cdp("Page.getNavigationHistory", Map.of()).path("entries").size();
        }
        """,
        StandardOpenOption.APPEND);
    Path script =
        Files.writeString(
            shell.home().resolve("order.jsh"),
            "\uFEFF// Saved on Windows.\r\npage.getByText(\"Gift wrap\")\r\n    .click();\r\nassertThat(page.getByRole(\"status\")).hasText(\"Wrapped\");\r\nprint(\"é\" + historyLength());\r\n");

    assertThat(shell.run("run", script, attach).ok()).isEqualToIgnoringNewLines("é1");
  }

  @Test
  void anImportLeavesTheHandlesAndEarlierVariablesAlone() {
    String script =
        "String title = page.title();\n// Late.\nimport java.util.stream.*;\nStream.of(title, tools.page().title()).toList()";

    assertThat(shell.typing(script).run("run", attach).ok()).contains("[Shop, Shop]");
  }

  @Test
  void aScriptStopsAtItsFirstMistake() {
    Shell.Run run = shell.typing("print(1);\n\npage.clik();\nprint(2);").run("run", attach);

    assertThat(run.out()).isEqualToIgnoringNewLines("1");
    assertThat(run.err()).contains("stdin:3:", "clik");
    assertThat(run.code()).isEqualTo(1);
  }

  @Test
  void theDoctorFindsWhatWorks() {
    assertThat(shell.run("doctor", attach).out())
        .containsPattern("ok +display")
        .containsPattern("ok +libraries")
        .containsPattern("ok +endpoint +Chrome/.*windows: 1");
  }

  @Test
  void theDoctorSaysWhatToDo() throws IOException {
    try (LoopbackSite other = new LoopbackSite(Map.of())) {
      Shell.Run run =
          shell.run("doctor", "--attach", other.url(""), "-Dcathode.cache=" + shell.home());

      assertThat(run.out())
          .contains("cathode install electron", "--remote-debugging-port=")
          .containsPattern("problem +endpoint");
      assertThat(run.code()).isEqualTo(1);
    }
  }
}
