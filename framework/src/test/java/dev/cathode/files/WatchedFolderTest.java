package dev.cathode.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.timeline.Attachment;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedFolderTest {
  private final Timeline timeline = new Timeline();
  @TempDir private Path root;
  private WatchedFolder folder;

  @BeforeEach
  void watch() throws IOException {
    write("src/a.txt", "one\ntwo\nthree\n");
    write("b.txt", "bye\n");
    write(".git/index", "old");
    folder = WatchedFolder.of(root, timeline);
  }

  @Test
  void tellsCreatedChangedAndDeletedApartAndReportsTheDiffOnce() throws IOException {
    write("src/a.txt", "one\n二\nthree\n");
    write("new/c.txt", "hello");
    Files.delete(root.resolve("b.txt"));

    assertThat(folder)
        .changed("./src/a.txt")
        .created("new/c.txt")
        .deleted("b.txt")
        .touchedNothingElse();
    folder.reportChanges();

    assertThat(reported())
        .containsExactly(
            """
            --- a/b.txt
            +++ /dev/null
            @@ -1,1 +0,0 @@
            -bye
            --- /dev/null
            +++ b/new/c.txt
            @@ -0,0 +1,1 @@
            +hello
            \\ No newline at end of file
            --- a/src/a.txt
            +++ b/src/a.txt
            @@ -1,3 +1,3 @@
             one
            -two
            +二
             three
            """);
  }

  @Test
  void aFileThatWasNotNamedFailsWithItsDiff() throws IOException {
    write("b.txt", "100%s\n");
    write("src/a.txt", "");

    assertThatThrownBy(() -> assertThat(folder).changed("src/a.txt").touchedNothingElse())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("no other file to be touched", "changed b.txt", "-bye\n+100%s")
        .hasMessageNotContaining("a.txt");
  }

  @Test
  void theWrongKindOfChangeFails() throws IOException {
    FolderAssert briefly = assertThat(folder).withTimeout(Duration.ZERO);
    assertThatThrownBy(() -> briefly.changed("b.txt"))
        .hasMessageContaining("no file had been touched");

    write("b.txt", "hi\n");

    assertThatThrownBy(() -> briefly.created("b.txt"))
        .hasMessageContainingAll("Expected b.txt to be created", "changed b.txt");
    assertThatThrownBy(() -> briefly.deleted("b.txt"))
        .hasMessageContainingAll("Expected b.txt to be deleted", "changed b.txt");
    assertThatThrownBy(() -> briefly.changed("b.txt", "src/a.txt"))
        .hasMessageContaining("Expected src/a.txt to be changed");
    assertThatThrownBy(() -> briefly.ignoring("src/**").isUntouched())
        .hasMessageContaining("changed b.txt");
    assertThatThrownBy(briefly::isUntouched).hasMessageContaining("changed b.txt");
    assertThatThrownBy(briefly::deleted).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void overlooksEqualBytesGitAndWhatIsIgnored() throws IOException {
    write("b.txt", "bye\n");
    write(".git/index", "new");
    write("out/deep/a.class", "");

    assertThat(folder).ignoring("out/**").isUntouched();
    assertThat(folder.changes()).map(String::valueOf).containsExactly("created out/deep/a.class");
  }

  @Test
  void seesAChangeThatKeepsTheSizeAndTime() throws IOException {
    FileTime time = Files.getLastModifiedTime(root.resolve("b.txt"));
    Files.setLastModifiedTime(write("b.txt", "bye\r"), time);

    assertThat(folder).changed("b.txt");
  }

  @Test
  void aCheckpointStartsAfreshAndKeepsTheEarlierDiff() throws IOException {
    write("first.txt", "1\n");
    folder.checkpoint();
    write("first.txt", "2\n");

    assertThat(folder).changed("first.txt").touchedNothingElse();
    assertThat(reported()).hasSize(2).last().asString().endsWith("-1\n+2\n");
  }

  @Test
  void namesBinaryAndLargeFilesWithoutShowingThem() throws IOException {
    write("b.txt", "\0");
    write("large.txt", "x".repeat(2 << 20));
    write("long.txt", "x\n".repeat(20_000));

    assertThat(folder.diff().lines())
        .hasSize(3)
        .allMatch(line -> line.contains("binary or too large"));
  }

  @Test
  void aFolderThatHasGoneIsNotUntouched() throws IOException {
    PathUtils.deleteDirectory(root);

    assertThatThrownBy(() -> assertThat(folder).isUntouched())
        .hasMessageContaining(root.toString());
  }

  @Test
  void refusesWhatIsNoFolder() {
    assertThatThrownBy(() -> WatchedFolder.of(root.resolve("b.txt"), timeline))
        .hasMessageContaining("There is no folder to watch");
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    return Files.writeString(root.resolve(path), text);
  }

  private List<String> reported() {
    return timeline.entries().stream()
        .map(entry -> new String(((Attachment) entry).content(), StandardCharsets.UTF_8))
        .toList();
  }
}
