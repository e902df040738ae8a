package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.Machine;
import dev.cathode.report.Reports;
import dev.cathode.report.TestName;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.AgentTools;
import dev.cathode.tools.LoopbackSite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The subcommands that need no app. */
class CommandLineTest {
  private Path home;
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path folder) {
    home = folder;
    shell = new Shell(home);
  }

  @Test
  void hasHelpAVersionAndCompletion() {
    assertThat(shell.run("--version").ok()).matches("cathode \\d+\\.\\d+\\.\\d+\\S*\\R");
    assertThat(shell.run("--help").ok()).contains("mcp", "ask", "doctor", "snapshot");
    assertThat(shell.run("completion").ok())
        .contains("complete -F", "_picocli_cathode_click()", "--full-page");
  }

  @Test
  void eachToolIsASubcommandWithHelp() {
    assertThat(AgentTools.definitions())
        .filteredOn(tool -> !SkillsCommand.TOOLS.contains(tool.name()))
        .allSatisfy(
            tool ->
                assertThat(shell.run(tool.name(), "--help").ok())
                    .contains("cathode " + tool.name(), "--attach"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          snapshop                             | cathode snapshot
          mcp                                  | Name a target
          mcp --vscode --browser               | Name only one
          mcp --app a --extension b            | go with --vscode
          mcp --vscode --in-place              | goes with --workspace
          mcp --browser --headless --headed    | either --headless
          mcp --browser -Dcathode.timout=1s    | cathode.timout
          fill --app a                         | fill needs TEXT
          fill e1 two words --app a            | Put quotes around
          cdp A.b --params {oops --app a       | Not valid JSON
          ask hello                            | --extension
          ask hello --extension a --in-place   | goes with --workspace
          ask --extension a                    | Give one prompt
          ask hello --extension a              | neither a folder nor a .vsix
          ask hello --extension a --view b --timeout soon | soon
          ask hello --extension a --setting b  | is not key=value
          install firefox                      | ELECTRON
          open                                 | Name what to launch
          """)
  void refusesBadArguments(String line, String advice) {
    Shell.Run run = shell.run((Object[]) line.split(" "));

    assertThat(run.err()).contains(advice).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
    assertThat(run.code()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          click                          | Name the element
          click e1 --button top          | one of left, right, middle
          click --ref Save               | is not a ref
          click e1 --timeout-ms -1       | a whole number from 0
          click nth=x                    | not a whole selector
          wait                           | Say what to wait for
          navigate /cart                 | not a whole URL
          screenshot e1 --full-page      | not both
          """)
  void aToolRefusesBadArgumentsBeforeItStartsTheApp(String line, String advice) {
    Shell.Run run = shell.run((Object[]) (line + " --app absent").split(" "));

    assertThat(run.json().path("error").asText()).contains(advice);
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void aTargetThatDoesNotStartHasItsOwnExitCode() {
    Shell.Run run = shell.run("snapshot", "--app", home.resolve("absent"));

    assertThat(run.json().path("error").asText()).contains("There is no app at");
    assertThat(run.code()).isEqualTo(3);
  }

  @Test
  void listsShippedNotesBesideTheUsersOwn() throws IOException {
    shell.typing("# Shop: the cart is in a frame").run("skills", "shop", "--add").ok();
    shell.typing("Pay last.").run("skills", "shop", "--add").ok();
    Files.writeString(home.resolve("skills/monaco.md"), "\uFEFFOurs is read-only.\r\n");

    assertThat(shell.run("skills").ok())
        .contains(
            "webviews", "shadow-dom", "dialogs", "drag", "uploads", "Shop: the cart is in a frame");
    assertThat(shell.run("skills", "shop").ok())
        .isEqualToNormalizingNewlines("# Shop: the cart is in a frame\n\nPay last.\n");
    assertThat(shell.run("skills", "monaco").ok())
        .startsWith("# Monaco")
        .contains("\nOurs is read-only.");
    assertThat(shell.run("skills", "shpo").err()).contains("There are: shop");
  }

  @Test
  void installsWithAProgressBar() throws Exception {
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    try (ZipOutputStream entries = new ZipOutputStream(zip)) {
      entries.putNextEntry(new ZipEntry("electron"));
      entries.write("a runtime".getBytes(UTF_8));
    }
    String name = "electron-v9.9.9-" + Machine.current().target() + ".zip";
    String sum =
        HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(zip.toByteArray()));

    try (LoopbackSite mirror =
        new LoopbackSite(
            Map.of(
                "/v9.9.9/" + name,
                zip.toByteArray(),
                "/v9.9.9/SHASUMS256.txt",
                (sum + " *" + name).getBytes(UTF_8)))) {
      Shell.Run run =
          shell.run(
              "install",
              "electron",
              "9.9.9",
              "-Dcathode.cache=" + home,
              "-Dcathode.electron.mirror=" + mirror.url("/"));

      assertThat(Path.of(run.ok().strip())).startsWith(home).hasContent("a runtime");
      assertThat(run.err()).contains("####] 100%");
    }
  }

  @Test
  void installSaysWhichVersionsOfVsCodeThereAre() throws IOException {
    try (LoopbackSite mirror =
        new LoopbackSite(Map.of("/api/releases/stable", "[\"1.109.5\"]".getBytes(UTF_8)))) {
      Shell.Run run =
          shell.run(
              "install",
              "vscode",
              "1.50",
              "-Dcathode.cache=" + home,
              "-Dcathode.vscode.mirror=" + mirror.url("/"));

      assertThat(run.err()).contains("no such release", "1.109.5");
      assertThat(run.code()).isEqualTo(3);
    }
  }

  @Test
  void mergesShardsAndFailsIfOneIsMissing() {
    for (int shard = 1; shard <= 2; shard++) {
      Reports reports =
          Reports.open(
              Settings.fromSystem()
                  .with("cathode.reports", home.resolve("s" + shard).toString())
                  .with("cathode.shard", shard + "/2"));
      reports
          .record(TestName.of("Suite", "test" + shard), "Suite", "test" + shard, new Timeline())
          .finish(null);
      reports.finish();
    }

    assertThat(
            shell
                .run("merge", home.resolve("s1"), home.resolve("s2"), "--into", home.resolve("all"))
                .ok())
        .contains("2 passed");
    assertThat(home.resolve("all/report.html")).content().contains("test1", "test2");
    Shell.Run half = shell.run("merge", home.resolve("s1"), "--into", home.resolve("half"));
    assertThat(half.out()).contains("2/2 is missing");
    assertThat(half.code()).isEqualTo(1);
  }
}
