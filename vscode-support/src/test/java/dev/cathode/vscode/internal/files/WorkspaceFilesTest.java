package dev.cathode.vscode.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.internal.files.Difference;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceFilesTest {
  private final List<String> warnings = new ArrayList<>();
  @TempDir Path temp;
  private Path project;

  @BeforeEach
  void makeProject() throws IOException {
    project = temp.resolve("project");
    Fixtures.write(project.resolve("src/a.txt"), "a");
  }

  private WorkspaceFiles copy(Path workspace) {
    return WorkspaceFiles.copyOf(workspace, temp.resolve("copy"), warnings::add);
  }

  @Test
  void countsChangesFromTheCopyAgainAfterARestore() throws IOException {
    Files.createSymbolicLink(project.resolve("link"), Path.of("src"));
    WorkspaceFiles files = copy(project);
    Fixtures.write(files.root().resolve("early.txt"), "set-up");
    files.baseline().checkpoint();
    Files.delete(files.root().resolve("link"));
    assertThat(files.baseline().differences()).map(Difference::path).containsExactly("link");

    files.restore();
    Files.writeString(files.root().resolve("src/a.txt"), "b");

    assertThat(files.baseline().differences()).map(Difference::path).containsExactly("src/a.txt");
    assertThatThrownBy(WorkspaceFiles.inPlace(project).baseline()::differences)
        .hasMessageContaining("Call checkpoint()");
  }

  @Test
  void noLinkWritesThroughToAnOriginal() throws IOException {
    Path outside = Fixtures.write(temp.resolve("outside/b.txt"), "b");
    Files.createSymbolicLink(project.resolve("absolute"), project.resolve("src/a.txt"));
    Files.createSymbolicLink(project.resolve("file"), outside);
    Files.createSymbolicLink(project.resolve("folder"), Path.of("../outside"));
    Files.createSymbolicLink(outside.resolveSibling("back"), project);
    Path root = copy(project).root();

    for (String name : List.of("file", "folder/b.txt", "absolute", "folder/back/src/a.txt")) {
      Files.writeString(root.resolve(name), "changed by " + name);
    }

    assertThat(project.resolve("src/a.txt")).hasContent("a");
    assertThat(outside).hasContent("b");
    assertThat(root.resolve("src/a.txt")).hasContent("changed by folder/back/src/a.txt");
    assertThat(root.resolve("absolute")).isSymbolicLink();
  }

  @Test
  void leavesOutAndReportsWhatCannotBeMadeSafe() throws IOException {
    Files.createSymbolicLink(project.resolve("dangling"), temp.resolve("nothing"));
    Files.createSymbolicLink(project.resolve("up"), Path.of(".."));
    Fixtures.write(
        project.resolve(".git"), "gitdir: " + temp.resolve("main/.git/worktrees/x") + "\n");

    assertThat(copy(project).root().toFile().list()).containsExactly("src");
    assertThat(warnings).hasSize(3).allMatch(warning -> warning.startsWith("Left out"));
  }

  @Test
  void restoresWhatChangedAndNothingElse() throws IOException {
    Fixtures.write(project.resolve("untouched.txt"), "u");
    Fixtures.write(project.resolve("gone/deep.txt"), "d");
    Set<PosixFilePermission> readOnly = PosixFilePermissions.fromString("r--r--r--");
    Files.setPosixFilePermissions(Fixtures.write(project.resolve("locked.txt"), "l"), readOnly);
    WorkspaceFiles files = copy(project);
    Path root = files.root();
    assertThat(Files.getPosixFilePermissions(root.resolve("locked.txt"))).isEqualTo(readOnly);

    Files.writeString(root.resolve("src/a.txt"), "z");
    Fixtures.write(root.resolve("new/folder/file.txt"), "n");
    Files.setPosixFilePermissions(
        root.resolve("locked.txt"), PosixFilePermissions.fromString("rw-r--r--"));
    Files.delete(root.resolve("gone/deep.txt"));
    Files.delete(root.resolve("gone"));
    Files.createSymbolicLink(root.resolve("gone"), project.resolve("gone"));

    assertThat(files.restore())
        .containsExactlyInAnyOrder(
            root.resolve("src/a.txt"), root.resolve("gone/deep.txt"), root.resolve("locked.txt"));
    assertThat(root.resolve("src/a.txt")).hasContent("a");
    assertThat(root.resolve("new")).doesNotExist();
    assertThat(Files.isSymbolicLink(root.resolve("gone"))).isFalse();
    assertThat(project.resolve("gone/deep.txt")).hasContent("d");
    assertThat(Files.getPosixFilePermissions(root.resolve("locked.txt"))).isEqualTo(readOnly);
    assertThat(files.restore()).isEmpty();
  }

  @Test
  void copiesAWorkspaceFileAsPeopleSaveItWithItsFolders() throws IOException {
    Path library = Fixtures.write(temp.resolve("my library/b.txt"), "b").getParent();
    Fixtures.write(project.resolve("unlisted.txt"), "no");
    String text =
        "\uFEFF{\r\n// folders\r\n\"folders\": [{\"path\": \".\\\\src\"}, {\"path\": %s, \"name\": \"Lib\"},],\r\n\"settings\": {\"a\": 1,},}"
            .formatted(Json.write(library.toString()));
    WorkspaceFiles files = copy(Fixtures.write(project.resolve("all.code-workspace"), text));

    assertThat(Json.readUserFile(files.opened()))
        .isEqualTo(
            Json.parse(
                "{\"folders\": [{\"path\": \"src\"}, {\"path\": \"../my library\", \"name\": \"Lib\"}], \"settings\": {\"a\": 1}}"));
    assertThat(files.root().resolve("../my library/b.txt"))
        .hasContent("b")
        .startsWith(temp.resolve("copy"));
    assertThat(files.root().resolve("src/a.txt")).hasContent("a");
    assertThat(files.root().resolve("unlisted.txt")).doesNotExist();
    assertThat(files.restore()).isEmpty();
  }

  @Test
  void aWorkspaceInPlaceIsNotRestored() throws IOException {
    WorkspaceFiles files = WorkspaceFiles.inPlace(project);
    Files.writeString(files.root().resolve("src/a.txt"), "kept");
    files.restore();

    assertThat(project.resolve("src/a.txt")).hasContent("kept");
  }

  @Test
  void explainsBadWorkspaces() throws IOException {
    Path lost =
        Fixtures.write(
            temp.resolve("lost.code-workspace"), "{\"folders\": [{\"path\": \"nope\"}]}");
    Path cut = Fixtures.write(temp.resolve("cut.code-workspace"), "{\n\"folders\": [");

    assertThatThrownBy(() -> copy(temp.resolve("nope")))
        .hasMessageContaining("nope does not exist");
    assertThatThrownBy(() -> copy(project.resolve("src/a.txt")))
        .hasMessageContaining("neither a folder nor");
    assertThatThrownBy(() -> copy(lost))
        .hasMessageContaining("lists the folder " + temp.resolve("nope"));
    assertThatThrownBy(() -> copy(cut)).hasMessageContaining("not valid JSON at line 2");
  }

  @Test
  void aFolderMayBeListedByAUriThatIsOnlyPartlyEscaped() throws IOException {
    Fixtures.write(project.resolve("c++ [100%] 日本/b.txt"), "b");
    String text = "{\"folders\": [{\"uri\": \"" + project.toUri() + "c++%20[100%] 日本\"}]}";

    Path root = copy(Fixtures.write(project.resolve("a.code-workspace"), text)).root();

    assertThat(root.resolve("c++ [100%] 日本/b.txt")).hasContent("b");
  }

  @Test
  void anEntryThatNamesNoFolderIsRefused() throws IOException {
    for (String entry : List.of("\"src\"", "{\"paht\":\"src\"}")) {
      Path file =
          Fixtures.write(project.resolve("a.code-workspace"), "{\"folders\": [" + entry + "]}");

      assertThatThrownBy(() -> copy(file)).hasMessageContaining(entry + ", which has neither");
    }
  }

  @Test
  void aRestoreOpensTheFoldersThatATestHasLocked() throws IOException {
    WorkspaceFiles files = copy(project);
    Path sources = Fixtures.write(files.root().resolve("src/a.txt"), "b").getParent();
    Path cache = Fixtures.write(files.root().resolve("cache/c.txt"), "c").getParent();
    Files.setPosixFilePermissions(sources, PosixFilePermissions.fromString("r-x------"));
    Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("---------"));

    files.restore();

    assertThat(sources.resolve("a.txt")).hasContent("a");
    assertThat(Files.getPosixFilePermissions(sources))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(cache).doesNotExist();
  }
}
