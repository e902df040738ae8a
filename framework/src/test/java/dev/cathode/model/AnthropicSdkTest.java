package dev.cathode.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.anthropic.client.AnthropicClient;
import com.anthropic.client.okhttp.AnthropicOkHttpClient;
import com.anthropic.errors.AnthropicServiceException;
import com.anthropic.helpers.MessageAccumulator;
import com.anthropic.models.messages.ContentBlockParam;
import com.anthropic.models.messages.Message;
import com.anthropic.models.messages.MessageCreateParams;
import com.anthropic.models.messages.StopReason;
import com.anthropic.models.messages.Tool;
import com.anthropic.models.messages.ToolResultBlockParam;
import com.anthropic.models.messages.ToolUseBlock;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnthropicSdkTest {
  private final ScriptedModel model = ScriptedModel.start();
  private final AnthropicClient client =
      AnthropicOkHttpClient.builder()
          .baseUrl(model.url())
          .apiKey("none")
          .responseValidation(true)
          .build();
  private final MessageCreateParams.Builder request =
      MessageCreateParams.builder()
          .model("scripted")
          .maxTokens(100)
          .system("Be brief")
          .addUserMessage("go")
          .addTool(
              Tool.builder().name("Read").inputSchema(Tool.InputSchema.builder().build()).build());

  @AfterEach
  void close() {
    client.close();
    model.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void runsAWholeTurn(boolean streaming) {
    String answer = "物流 👩‍💻 ".repeat(20);
    model
        .onPrompt("go")
        .splitsCharacters()
        .thinks("Let me have a look at it")
        .says("Reading.")
        .calls("Read", Map.of("path", "a long name/日本.txt"))
        .says(answer);

    Message first = ask(streaming);
    ToolUseBlock call = first.content().get(2).asToolUse();
    ToolResultBlockParam result =
        ToolResultBlockParam.builder().toolUseId(call.id()).content("gone").isError(true).build();
    request
        .addMessage(first)
        .addUserMessageOfContentBlockParams(List.of(ContentBlockParam.ofToolResult(result)));
    Message second = ask(streaming);

    assertThat(first.content().get(0).asThinking().thinking())
        .isEqualTo("Let me have a look at it");
    assertThat(first.stopReason()).contains(StopReason.TOOL_USE);
    assertThat((Object) call._input().convert(Map.class))
        .isEqualTo(Map.of("path", "a long name/日本.txt"));
    assertThat(second.content().get(0).asText().text()).isEqualTo(answer);
    assertThat(second.stopReason()).contains(StopReason.END_TURN);
    assertThat(model.requests().get(1).system()).isEqualTo("Be brief");
    assertThat(model.requests().get(1).toolResults())
        .containsExactly(new ToolResult(call.id(), "gone", true));
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 429, 500})
  void seesAFailure(int status) {
    model.onPrompt("go").failsWith(status);

    assertThatThrownBy(() -> ask(true))
        .isInstanceOfSatisfying(
            AnthropicServiceException.class, e -> assertThat(e.statusCode()).isEqualTo(status));
  }

  @Test
  void seesACutStream() {
    model.onPrompt("go").says("half").cutsStream();

    assertThatThrownBy(() -> ask(true)).hasRootCauseInstanceOf(IOException.class);
  }

  private Message ask(boolean streaming) {
    if (!streaming) {
      return client.messages().create(request.build());
    }
    MessageAccumulator whole = MessageAccumulator.create();
    try (var response = client.messages().createStreaming(request.build())) {
      response.stream().forEach(whole::accumulate);
    }
    return whole.message();
  }
}
