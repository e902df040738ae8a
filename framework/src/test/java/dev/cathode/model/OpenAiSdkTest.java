package dev.cathode.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.errors.OpenAIServiceException;
import com.openai.helpers.ChatCompletionAccumulator;
import com.openai.models.FunctionDefinition;
import com.openai.models.chat.completions.ChatCompletion;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.chat.completions.ChatCompletionMessage;
import com.openai.models.chat.completions.ChatCompletionStreamOptions;
import com.openai.models.chat.completions.ChatCompletionToolMessageParam;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAiSdkTest {
  private final ScriptedModel model = ScriptedModel.start();
  private final OpenAIClient client =
      OpenAIOkHttpClient.builder()
          .baseUrl(model.url() + "/v1")
          .apiKey("none")
          .responseValidation(true)
          .build();
  private final ChatCompletionCreateParams.Builder request =
      ChatCompletionCreateParams.builder()
          .model("scripted")
          .addSystemMessage("Be brief")
          .addUserMessage("go")
          .streamOptions(ChatCompletionStreamOptions.builder().includeUsage(true).build())
          .addFunctionTool(FunctionDefinition.builder().name("Read").build());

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
        .thinks("Hm")
        .calls("Read", Map.of("path", "a long name/日本.txt"))
        .alsoCalls("Read", Map.of())
        .says(answer);

    ChatCompletionMessage first = ask(streaming).choices().get(0).message();
    var calls = first.toolCalls().orElseThrow().stream().map(call -> call.asFunction()).toList();
    request.addMessage(first);
    calls.forEach(
        call ->
            request.addMessage(
                ChatCompletionToolMessageParam.builder()
                    .toolCallId(call.id())
                    .content("text")
                    .build()));
    ChatCompletion second = ask(streaming);

    assertThat(calls)
        .map(call -> call.function().arguments())
        .containsExactly("{\"path\":\"a long name/日本.txt\"}", "{}");
    assertThat(second.choices().get(0).message().content()).contains(answer);
    assertThat(second.usage().orElseThrow().totalTokens()).isPositive();
    assertThat(model.requests().get(1).system()).isEqualTo("Be brief");
    assertThat(model.requests().get(1).toolResults())
        .map(ToolResult::callId)
        .containsExactly(calls.get(0).id(), calls.get(1).id());
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 429, 500})
  void seesAFailure(int status) {
    model.onPrompt("go").failsWith(status);

    assertThatThrownBy(() -> ask(true))
        .isInstanceOfSatisfying(
            OpenAIServiceException.class, e -> assertThat(e.statusCode()).isEqualTo(status));
  }

  @Test
  void retriesPastAPassingFailure() {
    model.onPrompt("go").failsOnceWith(429).says("ok");

    assertThat(ask(true).choices().get(0).message().content()).contains("ok");
    assertThat(model.requests()).hasSize(2);
  }

  @Test
  void seesACutStream() {
    model.onPrompt("go").says("half").cutsStream();

    assertThatThrownBy(() -> ask(true)).hasRootCauseInstanceOf(IOException.class);
  }

  private ChatCompletion ask(boolean streaming) {
    if (!streaming) {
      return client.chat().completions().create(request.build());
    }
    ChatCompletionAccumulator whole = ChatCompletionAccumulator.create();
    try (var response = client.chat().completions().createStreaming(request.build())) {
      response.stream().forEach(whole::accumulate);
    }
    return whole.chatCompletion();
  }
}
