package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cathode.internal.support.FileNames;
import dev.cathode.timeline.Still;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFolderTest {
  @TempDir Path folder;

  @Test
  void aNewRunDeletesTheOldOnesFilesAndNoOthers() throws IOException {
    Reports old = Runs.open(folder);
    Runs.pass(old, "gone");
    Runs.pass(old, "annotated");
    old.finish();
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
    Path inside = Files.writeString(folder.resolve("Suite/annotated/notes.txt"), "mine");

    Reports run = Runs.open(folder);
    assertThat(folder.resolve("report.html")).doesNotExist();
    Runs.pass(run, "fresh");

    assertThat(run.finish().tests()).map(result -> result.test().name()).containsExactly("fresh");
    assertThat(folder.resolve("Suite/gone")).doesNotExist();
    assertThat(folder.resolve("Suite/annotated/report.md")).doesNotExist();
    assertThat(List.of(notes, inside)).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }

  @Test
  void aUsersFileInTheReportsPlaceStays() throws IOException {
    Path theirs = Files.writeString(folder.resolve("report.md"), "mine");

    assertThatThrownBy(() -> Runs.open(folder).finish())
        .hasMessageContaining("report.md was not written by Cathode");
    assertThat(theirs).hasContent("mine");
  }

  @Test
  void namesBecomeShortPortableFoldersOfTheirOwn() {
    Reports run = Runs.open(folder);
    List<String> names =
        List.of(
            "say \"a\"",
            "a: b",
            "a/b",
            "a\nb",
            "a\\b",
            "../../up",
            "..",
            "",
            "CON",
            "same",
            "same",
            "Same",
            "物".repeat(300),
            "物".repeat(301));

    List<Path> folders =
        names.stream()
            .map(name -> Path.of(Runs.pass(run, name).transcriptPath()).getParent())
            .toList();

    assertThat(folders).allSatisfy(one -> assertThat(one).hasParent(folder.resolve("Suite")));
    assertThat(folders)
        .map(one -> one.getFileName().toString().toLowerCase(Locale.ROOT))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("[a-z0-9_~-]{1,64}"));
  }

  @Property(seed = "1", tries = 500)
  void anyTextGivesAPortableName(@ForAll String text) {
    assertThat(FileNames.of(text))
        .matches("\\w[\\w-]{0,59}")
        .doesNotMatch("(?i)con|prn|aux|nul|(com|lpt)\\d");
  }

  @Test
  void aLongFailureAndAttachmentAreCutWithAMarkAndTheFileStaysWhole() {
    Timeline timeline = new Timeline();
    TestRecorder recorder = Runs.begin(Runs.open(folder), "long", timeline);
    timeline.attach("dump", "text/plain", "a".repeat(200_001).getBytes(UTF_8));

    TestReport report = recorder.finish(new AssertionError("m".repeat(100_001)));

    assertThat(report.error()).hasSize(100_001).endsWith("m…");
    assertThat(report.attachments().get(0).text()).hasSize(200_001).endsWith("a…");
    assertThat(folder.resolve("Suite/long").resolve(report.attachments().get(0).file()))
        .content(UTF_8)
        .hasSize(200_001)
        .endsWith("aa");
  }

  @Test
  void theJsonFitsItsSchema() throws IOException {
    Reports run = Runs.open(folder, "cathode.shard=1/2");
    Timeline timeline = new Timeline();
    timeline.add(new Still(Instant.now(), Runs.picture("jpeg")));
    TestRecorder recorder = Runs.begin(run, "full", timeline);
    recorder.trial(new Trial(1, 1, 1));
    Runs.everywhere("text", recorder, timeline);
    Runs.pass(run, "bare");
    Runs.begin(run, "skipped", new Timeline()).skip("not today");
    run.finish();
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Files.readString(Path.of("../docs/report.schema.json")), InputFormat.JSON);

    for (String place : List.of("", "Suite/full", "Suite/bare", "Suite/skipped")) {
      String json = Files.readString(folder.resolve(place).resolve("report.json"));
      assertThat(schema.validate(json, InputFormat.JSON)).as(place).isEmpty();
      assertThat(schema.validate(json.replace("\"elapsedMs\"", "\"took\""), InputFormat.JSON))
          .isNotEmpty();
    }
  }
}
