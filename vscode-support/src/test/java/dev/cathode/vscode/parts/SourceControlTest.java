package dev.cathode.vscode.parts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SourceControlTest extends PartsFixture {
  private static String git(Path folder, String... args) throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of("git"), Stream.of(args)).toList();
    Process git =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
    return output.strip();
  }

  @Test
  @Tag("core")
  void theBundledGitStagesAndCommits(Workspace files) throws Exception {
    Path folder = Files.createDirectory(files.path("repo"));
    git(folder, "init");
    git(folder, "config", "user.name", "Test");
    git(folder, "config", "user.email", "test@example.com");
    git(folder, "config", "commit.gpgsign", "false");
    Fixtures.write(folder.resolve("a.txt"), "a");
    Fixtures.write(folder.resolve("sub/a.txt"), "b");
    workbench.executeCommand("git.openRepository", folder.toString());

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
  void closeTheRepository(Workspace files) {
    workbench.executeCommand("git.close", files.path("repo"));
  }
}
