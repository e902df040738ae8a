package dev.cathode.vscode.parts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SourceControlTest extends PartsFixture {
  private final List<Path> opened = new ArrayList<>();

  private static String git(Path folder, String... args) throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of("git"), Stream.of(args)).toList();
    Process git =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
    return output.strip();
  }

  private Path openRepository(Path folder, String... newFiles)
      throws IOException, InterruptedException {
    git(Files.createDirectory(folder), "init");
    git(folder, "config", "user.name", "Test");
    git(folder, "config", "user.email", "test@example.com");
    git(folder, "config", "commit.gpgsign", "false");
    for (String name : newFiles) {
      Fixtures.write(folder.resolve(name), name);
    }
    workbench.executeCommand("git.openRepository", folder.toString());
    opened.add(folder);
    return folder;
  }

  @Test
  void oneOfTwoRepositoriesIsAddressedByName(Workspace files) throws Exception {
    Path front = openRepository(files.path("front"), "a.txt", "page.txt");
    Path back = openRepository(files.path("back"), "a.txt");
    SourceControl scm = workbench.sourceControl();

    assertThat(scm.repository("front").group("Changes").children())
        .containsExactly("a.txt", "page.txt");
    scm.repository("back").file("Changes", "back/a.txt").clickAction("$(add)");
    assertThat(scm.repository("back").group("Staged Changes").children()).containsExactly("a.txt");
    scm.repository("back").commit("Only here");

    await()
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(git(back, "log", "--format=%s")).isEqualTo("Only here"));
    assertThat(git(front, "status", "--short")).isEqualTo("?? a.txt\n?? page.txt");
    assertThat(scm.groups()).hasSize(2).contains("front", "back");
  }

  @Test
  @Tag("core")
  void theBundledGitStagesAndCommits(Workspace files) throws Exception {
    Path folder = openRepository(files.path("repo"), "a.txt", "sub/a.txt");
    SourceControl scm = workbench.sourceControl();
    assertThat(scm.group("Changes").children()).containsExactly("a.txt", "a.txt");

    scm.file("Changes", "repo/sub/a.txt").clickAction("$(add)");
    assertThat(scm.groups()).containsExactly("Staged Changes", "Changes");
    scm.setMessage("A draft");
    scm.commit("Add (é) \"one\"\n\n  and say why");

    assertThat(scm.groups()).containsExactly("Changes");
    await()
        .ignoreExceptions()
        .untilAsserted(
            () ->
                assertThat(git(folder, "log", "--format=%B", "--name-only"))
                    .isEqualTo("Add (é) \"one\"\n\n  and say why\n\n\nsub/a.txt"));
  }

  @AfterEach
  void closeTheRepositories() {
    opened.forEach(folder -> workbench.executeCommand("git.close", folder));
  }
}
