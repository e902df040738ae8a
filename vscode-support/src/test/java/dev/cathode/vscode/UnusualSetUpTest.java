package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One editor with all that users' machines and projects throw at a launch. */
@Tag("app")
@Tag("core")
class UnusualSetUpTest {
  private static final String DIALOGS = ".monaco-dialog-box, .onboarding-a-overlay";

  @TempDir static Path temporary;
  private static Path project;
  private static Map<Path, Long> filesBefore;
  private static RecordingProxy proxy;
  private static int dialogsAtStart;
  private static VsCode editor;
  private static Workbench workbench;

  @BeforeAll
  static void launch() throws IOException {
    project = temporary.resolve("my tests (é 日本) #1 %20 " + "long".repeat(32));
    PathUtils.copyDirectory(
        Fixtures.path("probe"), Files.createDirectories(project.resolve("probe")));
    Fixtures.write(project.resolve("front end/日本 é.txt"), "front");
    Fixtures.write(project.resolve("back/server.txt"), "back");
    Path workspace =
        Fixtures.write(
            project.resolve("meta/both.code-workspace"),
            "\uFEFF{ // both\r\n\"folders\": [{\"path\": \"../front end\"}, {\"path\": \"../back\"},],\r\n\"settings\": {\"probe.limit\": 3}}");
    Path[] extensions = {project.resolve("probe"), packedDependent(), packedGerman()};
    filesBefore = changeTimes();
    proxy = new RecordingProxy();
    editor =
        VsCode.launch(
            proxy
                .usedBy(VsCodeOptions.defaults())
                .withExtensions(extensions)
                .withWorkspace(workspace)
                .withLocale("de")
                .withEnv("GREETING", "grüß dich")
                .withUserSetting("window.zoomLevel", 2)
                .withSelector("activityBar.badgeText", ".action-label"));
    workbench = editor.workbench();
    dialogsAtStart = workbench.locator(DIALOGS).count();
  }

  private static Path packedDependent() throws IOException {
    Path folder =
        Fixtures.extension(
            temporary.resolve("dependent"),
            "dependent",
            """
            "main": "main.js", "activationEvents": ["onStartupFinished"],
            "extensionDependencies": ["Cathode.Probe", "vscode.git"]""");
    Fixtures.write(
        folder.resolve("main.js"),
        "exports.activate = () => require('vscode').extensions.getExtension('cathode.probe').isActive;");
    Path manifest = folder.resolve("package.json");
    Fixtures.write(manifest, Files.readString(manifest).replace("\n", "\r\n"));
    return Fixtures.vsix(folder, project.resolve("dependent 1.0.vsix"));
  }

  private static Path packedGerman() throws IOException {
    return Fixtures.vsix(Fixtures.path("german"), project.resolve("german.vsix"));
  }

  private static Map<Path, Long> changeTimes() throws IOException {
    try (Stream<Path> files = Files.walk(project)) {
      return files.collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
    }
  }

  @BeforeEach
  void reset() {
    editor.reset();
  }

  @AfterAll
  static void closingLeavesTheUsersFilesAsTheyWereAndNoOthers() throws IOException {
    proxy.close();
    if (editor != null) {
      Path copy = editor.workspace().root();
      editor.close();
      assertThat(changeTimes()).isEqualTo(filesBefore);
      assertThat(copy).doesNotExist();
      assertThatThrownBy(() -> workbench.executeCommand("probe.echo"))
          .isInstanceOf(CathodeException.class);
    }
  }

  @Test
  void aVsixLoadsAndActivatesAfterItsDependency() {
    ExtensionHost host = workbench.extensionHost();
    host.waitForActivation("test.dependent");

    assertThat(host.evaluate("vscode.extensions.getExtension('test.dependent').exports"))
        .isEqualTo(true);
  }

  @Test
  void aWorkspaceFileOpensWithItsFoldersAndSettings() {
    ExtensionHost host = workbench.extensionHost();
    workbench.openFile("日本 é.txt");
    workbench.executeCommand("type", Map.of("text", "new "));
    workbench.executeCommand("workbench.action.files.save");

    assertThat(host.evaluate("vscode.workspace.workspaceFolders.map(folder => folder.name)"))
        .isEqualTo(List.of("front end", "back"));
    assertThat(editor.workspace().path("../front end/日本 é.txt")).hasContent("new front");
    assertThat(host.setting("probe.limit")).isEqualTo(3);

    host.evaluate("vscode.workspace.getConfiguration().update('probe.limit', 4)");
    editor.reset();
    assertThat(host.setting("probe.limit")).isEqualTo(3);
    assertThat(editor.workspace().path("../front end/日本 é.txt")).hasContent("front");
  }

  @Test
  void extensionsGetTheVariablesAndAHomeOfTheirOwn() {
    ExtensionHost host = workbench.extensionHost();

    assertThat(host.evaluate("process.env.GREETING")).isEqualTo("grüß dich");
    assertThat(host.evaluate(String.class, "require('os').homedir()"))
        .isNotEqualTo(System.getProperty("user.home"))
        .contains("cathode-");
  }

  @Test
  void aLanguagePackTranslatesAllThatTheBuildLetsIt() {
    // A build from source may have its own labels in its code, where no pack reaches them.
    boolean hasTable =
        workbench.evaluate("globalThis._VSCODE_NLS_MESSAGES?.length > 0").equals(true);

    assertThat(workbench.activityBar().titles())
        .contains(hasTable ? "Quellcodeverwaltung" : "Source Control");
    assertThat(
            workbench
                .extensionHost()
                .evaluate(
                    "[vscode.env.language, vscode.extensions.getExtension('vscode.git').packageJSON.description]"))
        .isEqualTo(List.of("de", "Versionen mit Git"));
  }

  @Test
  void aSmallButtonInAZoomedWebviewIsHitAndPictured() throws IOException {
    assertThat(workbench.waitFor("Math.abs(devicePixelRatio / 1.44 % 1 - 0.5) > 0.49"))
        .isEqualTo(true);
    Webview view = workbench.webview("probe.main");

    for (String cell : List.of("cell0", "cell12", "cell24")) {
      view.locator("#" + cell).click();
      assertThat(view.locator("output")).hasText("probe.main got " + cell);
    }
    BufferedImage picture =
        ImageIO.read(new ByteArrayInputStream(view.locator("#cell12").screenshot()));
    assertThat(List.of(2, picture.getWidth() - 3))
        .allSatisfy(at -> assertThat(new Color(picture.getRGB(at, at))).isEqualTo(Color.RED));
  }

  @Test
  void aFreshProfileShowsNoDialogAndAsksNoOutsideHost() {
    workbench.executeCommand("workbench.view.extensions");
    // The editor puts off its background work until this phase.
    workbench.waitFor("performance.getEntriesByName('code/LifecyclePhase/Eventually').length");
    workbench.extensionHost().evaluate("fetch('http://control.invalid/').then(() => 0, () => 0)");

    assertThat(dialogsAtStart).isZero();
    assertThat(workbench.locator(DIALOGS)).hasCount(0);
    assertThat(proxy.requests()).isNotEmpty().allMatch(line -> line.contains("control.invalid"));
  }

  @Test
  void anOverriddenSelectorIsUsed() {
    assertThat(workbench.activityBar().badge("scm").getAttribute("class")).contains("action-label");
  }
}
