package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  @TempDir Path folder;

  private Path shard(String shard, String test) {
    Path root = folder.resolve("parts").resolve(shard.replace('/', '-'));
    Reports run = Runs.open(root, "cathode.shard=" + shard);
    Runs.pass(run, test);
    run.finish();
    return root;
  }

  private RunReport merge() {
    return Reports.merge(List.of(folder.resolve("parts")), folder.resolve("all"));
  }

  @Test
  void aMissingShardIsNamedAndFailsTheRun() {
    shard("1/3", "one");
    shard("3/3", "three");

    RunReport merged = merge();

    assertThat(merged.success()).isFalse();
    assertThat(merged.missingShards()).containsExactly("2/3");
    assertThat(folder.resolve("all/report.html"))
        .content(UTF_8)
        .contains("2 tests: 2 passed; shard 2/3 is missing");
  }

  @Test
  void aSecondMergeReplacesTheFirst() {
    shard("1/2", "one");
    merge();
    shard("2/2", "two");

    assertThat(merge().headline()).isEqualTo("2 tests: 2 passed");
    assertThat(
            Json.readUserFile(folder.resolve("all/Suite/one/report.json"))
                .path("transcriptPath")
                .asText())
        .endsWith(Path.of("all/Suite/one/report.md").toString());
  }

  @Test
  void aShardThatWasKilledCountsAsMissing() {
    shard("1/2", "one");
    Runs.pass(Runs.open(folder.resolve("parts/killed"), "cathode.shard=2/2"), "two");

    assertThat(merge().headline()).isEqualTo("2 tests: 2 passed; shard 2/2 is missing");
  }

  @Test
  void shardsThatOverlapAreRefused() {
    shard("1/2", "one");
    shard("2/2", "one");

    assertThatThrownBy(this::merge).hasMessageContaining("Suite: one ran in both");
    assertThat(folder.resolve("all")).doesNotExist();
  }

  @Test
  void shardsOfDifferentSplitsAreRefused() {
    shard("1/2", "one");
    shard("2/3", "two");

    assertThatThrownBy(this::merge).hasMessageContaining("[1/2, 2/3] are not parts of one split");
  }

  @Test
  void aFolderWithNoRunIsRefused() throws IOException {
    assertThatThrownBy(this::merge).hasMessageContaining("There is no folder");
    Files.createDirectory(folder.resolve("parts"));
    assertThatThrownBy(this::merge).hasMessageContaining("Found no reports");
  }

  @Test
  void reportsStoredInVersion1OpenWhole() {
    Path stored = Path.of("src/test/resources/reports-v1");

    RunReport merged = Reports.merge(List.of(stored), folder);

    assertThat(merged.headline()).contains("2 tests", "1 passed", "1 failed");
    for (String test : List.of("FailingTodo/listsTheItem", "FailingAgent/addsAnEndpoint")) {
      assertThat(withoutItsPlace(folder.resolve(test)))
          .isEqualTo(withoutItsPlace(stored.resolve(test)));
    }
  }

  private static String withoutItsPlace(Path test) {
    return ((ObjectNode) Json.readUserFile(test.resolve("report.json")))
        .remove(List.of("run", "screenshotPath", "transcriptPath"))
        .toString();
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Files.writeString(shard("1/1", "one").resolve("run.json"), "{\"formatVersion\": 2}");

    assertThatThrownBy(this::merge).hasMessageContaining("\"formatVersion\" is 2, and must be 1");
  }
}
