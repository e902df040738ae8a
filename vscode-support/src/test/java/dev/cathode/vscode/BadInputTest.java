package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mistakes that are known before any process starts. */
class BadInputTest {
  private static final VsCodeOptions OPTIONS = VsCodeOptions.defaults();

  @TempDir Path folder;

  private static void assertRefused(VsCodeOptions options, String... parts) {
    Timeline timeline = new Timeline();
    assertThatThrownBy(() -> VsCode.launch(options.withTimeline(timeline)).close())
        .isInstanceOf(CathodeException.class)
        .hasMessageContainingAll(parts);
    assertThat(timeline.entries()).noneMatch(LogLine.class::isInstance);
  }

  @Test
  void wrongPaths() {
    Path missing = folder.resolve("missing");

    assertRefused(OPTIONS.withExecutable(missing), missing.toString(), "Name an installed editor");
    assertRefused(OPTIONS.withExtensions(missing), "extension " + missing + " does not exist");
    assertRefused(OPTIONS.withWorkspace(missing), "workspace " + missing + " does not exist");
    assertRefused(OPTIONS.withProfileTemplate(folder), "is not a profile");
    assertRefused(OPTIONS.withUserSettingsFile(missing), missing.toString());
  }

  @Test
  void aVsixThatIsNoArchive() throws IOException {
    assertRefused(
        OPTIONS.withExtensions(Fixtures.write(folder.resolve("page.vsix"), "<html>")), "page.vsix");
  }

  @Test
  void aDependencyThatIsNeitherGivenNorBundled() throws IOException {
    Fixtures.extension(
        folder, "needy", "\"extensionDependencies\": [\"vscode.git\", \"redhat.java\"]");

    assertRefused(OPTIONS.withExtensions(folder), "test.needy depends on redhat.java");
  }

  @Test
  void aLanguageWithoutItsPack() {
    assertRefused(OPTIONS.withLocale("de"), "\"de\" cannot be applied", "language pack");
  }

  @Test
  void aProfileOfOnesOwnWhoseSocketsMightNotFit() {
    assertRefused(
        OPTIONS.withArgs("--user-data-dir", "/" + "long".repeat(40)),
        "sockets",
        "profile template");
  }

  @Test
  void aTemporaryFolderTooLongForSockets() {
    assertRefused(
        OPTIONS.withEnv("TMPDIR", "/" + "long".repeat(40)), "TMPDIR is 161 bytes", "sockets");
  }

  @Test
  void argumentsThatWouldLetOthersIn() {
    assertRefused(OPTIONS.withArgs("--auth=none"), "--auth cannot be given");
  }
}
