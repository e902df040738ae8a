package dev.cathode.model;

import static dev.cathode.model.Wire.answer;
import static dev.cathode.model.Wire.conversation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.timeline.Timeline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ScriptedModelTest {
  private final Timeline timeline = new Timeline();
  private final ScriptedModel model = ScriptedModel.start().reportTo(timeline);

  @AfterEach
  void close() {
    model.close();
  }

  @Test
  void aLongPromptIsShownWithItsEnd() {
    String prompt = "<context>" + "x".repeat(5000) + "</context> Tidy up";

    assertThat(Wire.post(model, conversation(prompt)).body()).contains("<context>", "Tidy up");
  }

  @Test
  void theNewestPromptChoosesTheScript() {
    model.onPrompt("second").says("2");
    model.onPrompt("first").says("1");
    model.onRequest(request -> request.prompt().endsWith("?")).says("asked");

    assertThat(answer(model, "the first")).isEqualTo("1");
    assertThat(answer(model, "the first", "1", "the second")).isEqualTo("2");
    assertThat(answer(model, "the first", "1", "the first")).isEqualTo("1");
    assertThat(answer(model, "the first", "1", "why?")).isEqualTo("asked");
    assertThat(model.requests()).hasSize(4);
  }

  @Test
  void aSideRequestThatQuotesThePromptGetsTheFallback() {
    model.onPrompt("fix it").calls("Read", Map.of());
    model.otherwise().says("A title");
    Map<String, Object> side = conversation("Give a title for: fix it");
    side.remove("tools");

    assertThat(Wire.reply(model, side).path("content").asText()).isEqualTo("A title");
    assertThat(Wire.reply(model, conversation("fix it")).path("tool_calls").size()).isEqualTo(1);
  }

  @Test
  void anUnmatchedRequestIsReported() {
    model.onPrompt("hello").says("hi");

    assertThat(Wire.post(model, conversation("hello", "hi", "goodbye")).statusCode())
        .isEqualTo(400);

    assertThat(model.unmatchedRequests()).map(ModelRequest::prompt).containsExactly("goodbye");
    assertThat(timeline.entries().toString())
        .contains(
            "ERROR", "prompt \"goodbye\"", "scripts for \"hello\"", "Unmatched model request");
    assertThat(timeline.secrets()).containsExactly(Wire.KEY);
  }

  @Test
  void aGateHoldsTheReplyUntilItIsOpened() {
    Gate gate = model.gate();
    model.onPrompt("go").says("before").pausesAt(gate).says(" after");
    assertThatThrownBy(() -> gate.awaitReached(Duration.ZERO))
        .hasMessageContaining("No reply reached");

    var response = Wire.start(model.url() + "/chat/completions", conversation("go"));
    gate.awaitReached();
    assertThat(response).isNotDone();
    gate.open();

    assertThat(response.join().body()).contains("before after");
  }

  @Test
  void aResetCutsWaitingRepliesAndForgetsAll() {
    Gate gate = model.gate();
    model.onPrompt("go").pausesAt(gate).says("late");
    var response = Wire.start(model.url() + "/chat/completions", conversation("go"));
    gate.awaitReached();

    model.reset();

    assertThatThrownBy(response::join).hasCauseInstanceOf(IOException.class);
    assertThat(model.requests()).isEmpty();
    assertThat(Wire.post(model, conversation("go")).statusCode()).isEqualTo(400);
  }

  @Test
  void splitsInsideACharacter() throws IOException {
    List<String> chunks = new ArrayList<>();
    OutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            chunks.add(toString(StandardCharsets.UTF_8));
          }
        };

    new EventSink(out, true).data("物");

    assertThat(chunks).containsExactly("data: \uFFFD", "data: 物\n\n");
  }

  @Test
  void refusesWhatItCannotServe() {
    String stranger = URI.create(model.url()).resolve("/v1/chat/completions").toString();

    assertThat(Wire.start(model.url() + "/v1/responses", Map.of()).join().body())
        .contains("Only /chat/completions");
    assertThat(Wire.start(stranger, conversation("go")).join().statusCode()).isEqualTo(404);
    assertThatThrownBy(() -> model.onPrompt("a").says("b").failsWith(500))
        .hasMessageContaining("cutsStream()");
    assertThatThrownBy(() -> model.onPrompt("a").failsWith(200)).hasMessageContaining("400 to 599");
  }

  @Test
  void aRequestOfOver64MegabytesIsRefused() {

    HttpResponse<String> response = Wire.post(model, "x".repeat((64 << 20) - 1));

    assertThat(response.statusCode()).isEqualTo(413);
    assertThat(response.body()).contains("larger than 64 MB");
  }
}
