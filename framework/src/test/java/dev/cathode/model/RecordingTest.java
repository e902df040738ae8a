package dev.cathode.model;

import static dev.cathode.model.Wire.answer;
import static dev.cathode.model.Wire.conversation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
  private static final String TEMP = System.getProperty("java.io.tmpdir");

  private final ScriptedModel upstream = ScriptedModel.start();
  private final ScriptedModel model = ScriptedModel.start();
  private Path file;

  @BeforeEach
  void record(@TempDir Path folder) {
    file = folder.resolve("new folder/talk.json");
    model.record(upstream.url() + "/v1", file);
  }

  @AfterEach
  void close() {
    model.close();
    upstream.close();
  }

  @ParameterizedTest
  @CsvSource({
    "/chat/completions,true",
    "/chat/completions,false",
    "/v1/messages,true",
    "/v1/messages,false"
  })
  void replaysOfflineThoughPathsIdsAndDatesDiffer(String path, boolean streaming) {
    String then = Path.of(TEMP, "run-111", "7", "ws", "a.txt").toString();
    String now = Path.of(TEMP, "run-222", "12", "ws", "a.txt").toString();
    UUID id = UUID.randomUUID();
    upstream
        .onPrompt("Open")
        .thinks("想一想")
        .says("Opening.")
        .calls("Read", Map.of("path", then, "job", id));
    Map<String, Object> request =
        conversation("Open " + then + " for " + id + " on January 2, 2027");
    request.put("stream", streaming);
    assertThat(Wire.start(model.url() + path, request).join().body()).contains("Opening.");
    upstream.close();
    model.reset();

    model.replay(file);
    UUID newId = UUID.randomUUID();
    JsonNode reply =
        Wire.reply(model, conversation("Open " + now + " for " + newId + " on March 14, 2027"));

    assertThat(reply.path("reasoning_content").asText()).isEqualTo("想一想");
    assertThat(reply.path("content").asText()).isEqualTo("Opening.");
    assertThat(Json.toPlain(Json.parse(reply.at("/tool_calls/0/function/arguments").asText())))
        .isEqualTo(Map.of("path", now, "job", newId.toString()));
  }

  @Test
  void passesTheKeyOnButNeverWritesItDown() {
    Timeline atUpstream = new Timeline();
    upstream
        .reportTo(atUpstream)
        .otherwise()
        .says("Yours is " + Wire.KEY + ", mine sk-" + "x".repeat(30));

    answer(model, "Is " + Wire.KEY + " my key?");

    assertThat(atUpstream.secrets()).containsExactly(Wire.KEY);
    assertThat(file)
        .content()
        .contains("Yours is [hidden], mine [hidden]")
        .doesNotContain(Wire.KEY);
    model.replay(file);
    assertThat(answer(model, "Is " + Wire.KEY + " my key?")).startsWith("Yours is");
  }

  @Test
  void hidesAnEncodedSecretAndLeavesWordsThatHoldAShortOne() {
    Timeline timeline = new Timeline();
    timeline.hide("p@ss/w0rd!");
    timeline.hide("test");
    model.reportTo(timeline);
    upstream.otherwise().says("The latest is at ?p=p%40ss%2Fw0rd%21");

    answer(model, "Where?");

    assertThat(file).content().contains("The latest is at ?p=[hidden]");
  }

  @Test
  void theLogHasNoEndOfASecretThatALongPromptIsCutIn() {
    Timeline timeline = new Timeline();
    model.reportTo(timeline).otherwise().says("ok");
    upstream.otherwise().says("ok");

    answer(model, "context ".repeat(30) + Wire.KEY + " " + "why ".repeat(11));

    assertThat(timeline.entries().toString()).contains("why why").doesNotContain("key-123");
  }

  @Test
  void replaysAnErrorAndItsRetry() {
    upstream.otherwise().failsOnceWith(429).says("ok");
    for (int run = 0; run < 2; run++) {
      assertThat(Wire.post(model, conversation("go")).statusCode()).isEqualTo(429);
      assertThat(answer(model, "go")).isEqualTo("ok");
      model.replay(file);
    }
    assertThat(upstream.requests()).hasSize(2);
  }

  @Test
  void anotherPromptIsNotAnswered() {
    upstream.otherwise().says("ok");
    answer(model, "Make 3 files");
    model.replay(file);

    assertThat(
            Json.parse(Wire.post(model, conversation("Make 4 files")).body())
                .at("/error/message")
                .asText())
        .contains("has \"Make 3 files\" where this prompt has \"Make 4 files\"");
  }

  @Test
  void readsAFileThatWasEditedByHand() throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "\uFEFF{\"formatVersion\": 1, // mine\r\n\"exchanges\": [{\"prompt\": \"go\", \"offersTools\": true, \"reply\": {\"text\": \"é\"}},]}");

    assertThat(answer(model.replay(file), "go")).isEqualTo("é");
  }

  @Test
  void saysWhatIsWrong() throws IOException {
    assertThatThrownBy(() -> model.replay(file)).hasMessageContaining("There is no recording at");
    assertThatThrownBy(() -> model.record("localhost:1", file))
        .hasMessageContaining("http or https");
    Files.createDirectories(file.getParent());
    Files.writeString(file, "{\"formatVersion\": 1, \"exchanges\": [{\"prompt\": \"go\"}]}");
    assertThatThrownBy(() -> model.replay(file)).hasMessageContaining("is not a recording");
  }

  @Test
  void aFileThatCannotBeWrittenFailsTheTest() throws IOException {
    Files.createDirectories(file);
    upstream.otherwise().says("ok");
    answer(model, "go");

    assertThatThrownBy(model::reset).hasMessageContaining("Cannot write the recording");
  }
}
