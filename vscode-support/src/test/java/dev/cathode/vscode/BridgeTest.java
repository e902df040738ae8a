package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.page.Locator;
import dev.cathode.timeline.LogLine;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("app")
@ExtendWith(SharedEditor.class)
class BridgeTest {
  record Place(int line, int character) {}

  @Test
  @Tag("core")
  void commandsTakeArgumentsAndGiveResultsUnchanged(Workbench workbench) {
    List<Object> values =
        Arrays.asList(
            "aé日本𠀀\u2028\n\"\0\uD800",
            1,
            2.5,
            true,
            null,
            List.of(1),
            Map.of("a", Map.of()),
            "x".repeat(5_000_000));

    assertThat(values.equals(workbench.executeCommand("probe.echo", values.toArray()))).isTrue();
  }

  @Test
  @Tag("core")
  void functionsRunAgainstTheApiWithPathsAsUris(Workbench workbench, Workspace files) {
    ExtensionHost host = workbench.extensionHost();

    assertThat(
            host.evaluate(
                "async (vscode, file) => (await vscode.workspace.openTextDocument(file)).lineAt(1).text",
                files.path("notes.txt")))
        .isEqualTo("second line");
    assertThat(host.evaluate(Place.class, "new vscode.Range(1, 2, 3, 4).end"))
        .isEqualTo(new Place(3, 4));
    assertThat(Path.of(host.evaluate(URI.class, "vscode.workspace.workspaceFolders[0].uri")))
        .isEqualTo(files.root());
    assertThat(host.evaluate("() => { const a = { b: 1 }; a.self = a; return a; }"))
        .isEqualTo(Map.of("b", 1));
    assertThat(host.evaluate("const end = new vscode.Position(3, 4); end.line")).isEqualTo(3);
  }

  @Test
  void aResultOfThirtyMegabytesArrivesWhole(Workbench workbench) {
    Object text = workbench.extensionHost().evaluate("'aé日'.repeat(5_000_000)");

    assertThat("aé日".repeat(5_000_000).equals(text)).isTrue();
  }

  @Test
  void failuresNameTheirCause(Workbench workbench) {
    assertThatThrownBy(() -> workbench.executeCommand("probe.fail"))
        .hasMessageContainingAll("probe.fail", "failed on purpose", "failOnPurpose");
    assertThatThrownBy(() -> workbench.executeCommand("probe.ecko"))
        .hasMessageContainingAll("has no command \"probe.ecko\"", "Nearest: probe.echo");
    assertThatThrownBy(() -> workbench.executeCommand("probe.unregisterd"))
        .hasMessageContaining("Nearest: probe.unregistered");
    assertThatThrownBy(() -> workbench.executeCommand("probe.unregistered"))
        .hasMessageContaining("has not registered it");
    assertThatThrownBy(() -> workbench.extensionHost().evaluate("vscode.nothing.here"))
        .hasMessageContaining("TypeError")
        .hasMessageNotContaining("extension.js");
    assertThatThrownBy(() -> workbench.executeCommand("Probe: Echo"))
        .hasMessageContaining("commandPalette().run");
    assertThatThrownBy(() -> workbench.extensionHost().setSetting("probe.limitt", 1))
        .hasMessageContainingAll("declares the setting", "Nearest: probe.limit");
    assertThatThrownBy(() -> workbench.extensionHost().activate("cathode.prob"))
        .hasMessageContaining("Nearest: cathode.probe");
  }

  @Test
  @Tag("core")
  void aFailedActivationComesWithItsStackAndIsLogged(VsCode editor, Workbench workbench) {
    assertThatThrownBy(() -> workbench.executeCommand("broken.run"))
        .hasMessageContainingAll("no licence file", "breakOnPurpose");
    assertThatThrownBy(() -> workbench.extensionHost().waitForActivation("cathode.broken"))
        .hasMessageContaining("breakOnPurpose");
    assertThatThrownBy(() -> workbench.webview("broken.view"))
        .hasMessageContaining("no licence file");

    Awaitility.await()
        .untilAsserted(
            () ->
                assertThat(editor.timeline().entries())
                    .filteredOn(LogLine.class::isInstance)
                    .map(LogLine.class::cast)
                    .anyMatch(
                        line ->
                            line.source().equals("extension host")
                                && line.level() == LogLine.Level.ERROR
                                && line.text().contains("no licence file")));
  }

  @Test
  void aCommandThatAsksIsStartedAndAnswered(Workbench workbench) {
    RunningCommand command = workbench.startCommand("probe.ask");
    Locator input = workbench.getByPlaceholder("Your name");
    input.fill("Ada");
    assertThat(command.isDone()).isFalse();
    input.press("Enter");

    assertThat(command.result()).isEqualTo("Ada");
  }

  @Test
  @Tag("core")
  void settingsArriveAndChange(Workbench workbench) {
    ExtensionHost host = workbench.extensionHost();
    assertThat(Stream.of("probe.release", "probe.limit", "probe.tool").map(host::setting))
        .containsExactly("1.10", 5, "/bin/tool");

    host.setSetting("probe.limit", 7);

    assertThat(host.setting("probe.limit")).isEqualTo(7);
  }

  @Test
  void readsDiagnostics(Workbench workbench, Workspace files) {
    ExtensionHost host = workbench.extensionHost();
    host.evaluate(
        """
        (vscode, file) => {
          globalThis.problems = vscode.languages.createDiagnosticCollection();
          const problem = new vscode.Diagnostic(new vscode.Range(1, 2, 1, 4), "too plain", 1);
          problems.set(file, [Object.assign(problem, { source: "probe", code: 7 })]);
        }""",
        files.path("notes.txt"));
    Diagnostic expected =
        new Diagnostic("notes.txt", 2, 3, Diagnostic.Severity.WARNING, "too plain", "probe", "7");

    assertThat(host.waitForDiagnostic("notes.txt", "plain")).isEqualTo(expected);
    assertThat(host.diagnostics()).contains(expected);
    assertThat(host.diagnostics("chart.probe")).isEmpty();
    host.evaluate("problems.dispose()");
  }

  @Test
  @Tag("core")
  void readsOutputChannels(Workbench workbench) {
    ExtensionHost host = workbench.extensionHost();
    host.activate("cathode.probe");

    assertThat(host.waitForOutput("Probe", "up")).isEqualTo("probe is up\n");
    assertThat(host.waitForOutput("Probe Log", "logging")).contains("[warning] probe is logging");
  }

  @Test
  void aLogChannelIsReadWholeThoughItsFileWasRotated(Workbench workbench) {
    ExtensionHost host = workbench.extensionHost();
    host.evaluate(
        """
    vscode => {
      const log = vscode.window.createOutputChannel("Flood", { log: true });
      ["first", ...Array(60).fill("x".repeat(100000)), "last"].forEach((line) => log.info(line));
    }""");

    String text = host.waitForOutput("Flood", "last");

    assertThat(text.lines().map(line -> line.replaceFirst(".*] ", "").replaceFirst("x+", "x")))
        .hasSize(62)
        .startsWith("first")
        .endsWith("last");
  }

  @Test
  @Tag("core")
  void opensFilesAndNamesTheNearestForAMissingOne(Workbench workbench) {
    workbench.openFile("src/hello.js");

    assertThat(
            workbench
                .extensionHost()
                .evaluate("vscode.window.activeTextEditor.document.languageId"))
        .isEqualTo("javascript");
    assertThatThrownBy(() -> workbench.openFile("hello.js"))
        .hasMessageContainingAll("There is no file \"hello.js\"", "Nearest: src/hello.js");
  }
}
