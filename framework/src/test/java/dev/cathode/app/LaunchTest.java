package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("app")
@Tag("conformance")
class LaunchTest {
  @TempDir Path folder;

  @Test
  void runsFromAnyPathOnAPrivateProfileThatGoesWithTheApp() throws IOException {
    Path copy = Files.createDirectory(folder.resolve("my tests (é 日本) $HOME"));
    PathUtils.copyDirectory(Moody.APP, copy);
    Path profile;
    try (ElectronApp app =
        ElectronApp.launch(
            LaunchOptions.app(copy)
                .withArgs("two words", "'; exit; '", "--", "last")
                .withEnv("NODE_OPTIONS", "--max-http-header-size=20000")
                .withEnv("XDG_SESSION_TYPE", "wayland")
                .withEnv("XDG_RUNTIME_DIR", folder.toString()))) {
      assertThat(app.window().locator("p")).hasText("--max-http-header-size=20000");
      assertThat(app.main().evaluate("process.argv.slice(2, 4)"))
          .isEqualTo(List.of("two words", "'; exit; '"));
      profile = Path.of(app.main().evaluate(String.class, "electron.app.getPath('userData')"));
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(profile.getParent().getParent())))
          .isEqualTo("rwx------");
      assertThat(profile.toString()).hasSizeLessThan(70);
      assertThat(Processes.logOf(app.timeline()))
          .noneMatch(line -> line.contains("Debugger listening"));
    }
    assertThat(profile).doesNotExist();
  }

  @Test
  void namesWhatIsWrongWithTheAppBeforeStartingIt() throws IOException {
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.app(folder.resolve("none"))))
        .hasMessageContaining("There is no app at");
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.app(folder)))
        .hasMessageContaining("neither a package.json nor an index.js");
    Files.writeString(folder.resolve("package.json"), "\uFEFF{\r\n\"main\": \"out/main.js\"\r\n}");
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.app(folder)))
        .hasMessageContainingAll("out/main.js does not exist", "Build the app");
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.executable(folder.resolve("none"))))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("none");
  }

  @ParameterizedTest
  @CsvSource({
    "throws, failed while it was loading, no database",
    "exits, exited with code 7, the licence has expired"
  })
  void anAppThatDiesAtStartFailsWithItsOutput(String mood, String cause, String output) {
    assertThatThrownBy(() -> ElectronApp.launch(Moody.that(mood)))
        .isInstanceOf(LaunchException.class)
        .hasMessageContainingAll(cause, output);
  }

  @Test
  void anErrorThatCostsTheAppItsWindowIsShown() {
    assertThatThrownBy(
            () ->
                ElectronApp.launch(
                    Moody.that("throwsWhenReady")
                        .withSettings(
                            Settings.fromSystem().with("cathode.timeout.action", "100ms"))))
        .hasMessageContaining("no window after its main process threw Error: no config");
  }

  @Test
  void aTemporaryFolderTooLongForASocketIsExplained() throws IOException {
    Path deep = Files.createDirectory(folder.resolve("x".repeat(150)));

    assertThatThrownBy(
            () -> ElectronApp.launch(Moody.that("locks").withEnv("TMPDIR", deep.toString())))
        .hasMessageContaining("Use a shorter path");
  }

  @Test
  void anInterruptEndsALaunchAndItsProcesses() {
    String tag = "--tag=" + folder;
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> ElectronApp.launch(Moody.that("staysInTray").withArgs(tag)))
        .hasMessageContaining("Interrupted");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(tag));
  }

  @Test
  void anAppWithNoWindowIsToldWhatToDo() {
    assertThatThrownBy(
            () ->
                ElectronApp.launch(
                    Moody.that("staysInTray").withSettings(Moody.impatient("launch"))))
        .hasMessageContaining("After 2 s");
    try (ElectronApp app = ElectronApp.launch(Moody.that("staysInTray").withoutWindow())) {
      assertThat(app.windows()).isEmpty();
      assertThat(app.main().evaluate("electron.app.getName()")).isEqualTo("moody");
    }
  }

  @Test
  void whatTheAppAsksAtStartIsAnsweredAndRecorded() {
    try (ElectronApp app = ElectronApp.launch(Moody.that("asksAtStart"))) {
      assertThat(app.main().dialogs().calls())
          .extracting(DialogCall::message)
          .containsExactly("Restore the last session?");
      assertThat(app.main().openedUrls()).containsExactly("https://example.invalid/welcome");
    }
  }

  @Test
  void theSingleInstanceLockOnlyMattersOnASharedProfile() {
    LaunchOptions locking = Moody.that("locks");
    try (ElectronApp first = ElectronApp.launch(locking.withProfile(folder));
        ElectronApp second = ElectronApp.launch(locking);
        ElectronApp third = ElectronApp.launch(locking)) {
      assertThatThrownBy(() -> ElectronApp.launch(locking.withProfile(folder)))
          .hasMessageContaining("single-instance lock");
      for (ElectronApp app : List.of(first, second, third)) {
        assertThat(app.window()).hasTitle("Main");
      }
    }
  }

  @Test
  void aWindowIsAwaitedAcrossTheGapAfterASplash() {
    try (ElectronApp app = ElectronApp.launch(Moody.that("splashes"))) {
      Page only = app.window();
      assertThatThrownBy(() -> app.window(window -> window.title().equals("Main"), Stage.BRIEFLY))
          .hasMessageContaining("\"Splash\"");
      app.main().evaluate("endSplash()");
      assertThat(app.window("Main").locator("button")).hasText("Ask");
      assertThat(only).hasTitle("Main");
    }
  }

  @Test
  void aWrapperScriptMayLeaveTheAppInTheBackground() throws IOException {
    Path wrapper = Moody.script(folder, "\"$ELECTRON\" \"$APP\" \"$@\" &\nexit 0");
    List<ProcessHandle> tree;
    try (ElectronApp app =
        ElectronApp.launch(
            LaunchOptions.executable(wrapper)
                .withEnv("ELECTRON", Moody.electron().toString())
                .withEnv("APP", Moody.APP.toString()))) {
      assertThat(app.window()).hasTitle("Main");
      tree = Processes.treeOf(app.pid());
    }
    assertThat(tree).noneMatch(Processes::runs);
  }

  @Test
  void aWrapperScriptThatFailsShowsItsCodeAndOutput() throws IOException {
    Path failing = Moody.script(folder, "echo 'no display driver' >&2; exit 3");
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.executable(failing)))
        .hasMessageContainingAll("exited with code 3", "no display driver");
  }

  @Test
  void aSandboxAbortComesWithItsRemedies() throws IOException {
    Path aborting =
        Moody.script(
            folder,
            "echo 'FATAL: The SUID sandbox helper binary was found, but' >&2; kill -s TRAP $$");
    assertThatThrownBy(() -> ElectronApp.launch(LaunchOptions.executable(aborting)))
        .hasMessageContainingAll(
            "signal 5", "helper binary was found", "apparmor_restrict", "cathode.sandbox=false");
  }
}
