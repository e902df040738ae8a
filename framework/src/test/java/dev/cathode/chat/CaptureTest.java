package dev.cathode.chat;

import static dev.cathode.chat.FixtureChat.PROFILE;
import static dev.cathode.chat.FixtureChat.playing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.model.ScriptedModel;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("app")
class CaptureTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        FixtureChat.TEXTAREA,
        "<div id=composer contenteditable style='height:50px'></div>"
      })
  void sendsThePromptUnchanged(String composer) {
    Page page = Stage.show(FixtureChat.html(composer, "add(turn, 'answer', prompt)"));
    String prompt = "新增 \"<b>\" 👩‍💻\nsecond (line";

    assertThat(AgentChat.in(page, PROFILE).ask(prompt)).isCompleted().hasAnswer(prompt);
    assertThat(AgentChat.in(page, PROFILE.with(ChatPart.SEND, "")).ask("by key"))
        .hasAnswer("by key");
  }

  @Test
  void capturesEachPartWithItsTime() {
    Turn turn =
        playing(
                """
                const status = add(turn, 'status', 'Thinking'); await tick();
                add(turn, 'thought', 'Let me look.'); await tick();
                addCall(turn, 'Read', '{"path": "a"}', 'text of a'); await tick();
                addCall(turn, 'Read', 'b', 'no such file').classList.add('failed');
                status.textContent = 'Responding';
                add(turn, 'answer').innerHTML = '<p>One</p>\\n<p>two <b>bold</b><br>three</p>'; await tick();
                status.textContent = 'Done';""")
            .ask("go");

    assertThat(turn)
        .isCompleted()
        .hasAnswer("One\ntwo bold\nthree")
        .calledTool("Read", Map.of("path", "a"));
    assertThat(turn.reasoning()).isEqualTo("Let me look.");
    assertThat(turn.toolCalls()).map(ToolCall::output).containsExactly("text of a", "no such file");
    assertThat(turn.toolCalls())
        .map(ToolCall::status)
        .containsExactly(ToolCall.Status.SUCCEEDED, ToolCall.Status.FAILED);
    assertThat(turn.statusChanges())
        .map(StatusChange::status)
        .containsExactly("Thinking", "Responding", "Done");
    assertThat(
            List.of(
                turn.timeToFirstOutput().orElseThrow(),
                turn.toolCalls().get(0).startedAfter(),
                turn.toolCalls().get(1).startedAfter(),
                turn.duration()))
        .isSorted();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "part.remove()",
        "part.textContent = ''",
        "part.firstChild.data = ''",
        "part.hidden = true"
      })
  void keepsWhatIsFoldedAway(String fold) {
    Turn turn =
        playing(
                """
                const thought = add(turn, 'thought', 'First'); await tick();
                thought.firstChild.appendData(' and last'); await tick();
                const call = addCall(turn, 'Run', 'ls', 'a.txt'); await tick();
                for (const part of [thought, call.querySelector('.out')]) %s;
                await tick();
                add(turn, 'answer', 'ok');"""
                    .formatted(fold))
            .ask("go");

    assertThat(turn.reasoning()).isEqualTo("First and last");
    assertThat(turn.toolCall("Run").output()).isEqualTo("a.txt");
  }

  @Test
  void keepsEqualCallsThatAVirtualListHasUnmounted() {
    Turn turn =
        playing(
                """
                for (let i = 0; i < 40; i++) {
                  if (turn.children.length === 3) turn.firstChild.remove();
                  addCall(turn, 'Poll', 'job', 'pending'); await tick();
                }""")
            .ask("go");

    assertThat(turn.toolCalls()).hasSize(40);
  }

  @Test
  void tellsRecycledRowsApartByTheirIds() {
    Turn turn =
        playing(
                """
                const row = addCall(turn, 'Read', 'f0', 'text 0'); row.dataset.id = 0; await tick();
                for (const i of [1, 2, 0]) {
                  row.dataset.id = i;
                  row.querySelector('.in').textContent = 'f' + i;
                  row.querySelector('.out').textContent = 'text ' + i; await tick();
                }""")
            .ask("go");

    assertThat(turn.toolCalls())
        .map(ToolCall::output)
        .containsExactly("text 0", "text 1", "text 2");
  }

  @Test
  void countsNothingTwiceWhenAllTurnsAreRedrawn() {
    AgentChat chat =
        playing(
            """
            const redraw = () => { log.innerHTML = log.innerHTML; turn = log.lastChild; return tick(); };
            addCall(turn, 'Read', prompt, 'x'); await redraw();
            addCall(turn, 'Read', prompt, 'x'); await redraw();
            add(turn, 'answer', '**About'); await redraw();
            turn.lastChild.innerHTML = '<b>About</b> ' + prompt; await redraw();""");

    chat.ask("one");

    assertThat(chat.ask("two")).calledExactly("Read", "Read").hasAnswer("About two");
    assertThat(chat.turns()).map(Turn::answer).containsExactly("About one", "About two");
  }

  @Test
  void readsShadowTrees() {
    Turn turn =
        playing(
                """
                const host = document.createElement('div');
                const root = host.attachShadow({mode: 'open'});
                turn.append(host); await tick();
                root.innerHTML = '<style>a {}</style><div class=answer>In the</div>'; await tick();
                root.lastChild.append(' shadow');""")
            .ask("go");

    assertThat(turn).hasAnswer("In the shadow");
  }

  @Test
  void capturesFiveHundredCallsAndAMegabyteWhole() {
    Turn turn =
        playing(
                """
                log.hidden = true;
                for (let i = 0; i < 500; i++) {
                  const call = addCall(turn, 'Read', 'f' + i, '');
                  call.classList.add('running'); await tick();
                  call.querySelector('.out').append('text ' + i);
                  call.classList.remove('running'); await tick();
                }
                const answer = add(turn, 'answer');
                for (let i = 0; i < 1000; i++) { answer.append(String(i % 10).repeat(1000)); await tick(); }""")
            .ask("go");

    assertThat(turn.toolCalls())
        .map(ToolCall::output)
        .isEqualTo(IntStream.range(0, 500).mapToObj(i -> "text " + i).toList());
    assertThat(turn)
        .hasAnswer(
            IntStream.range(0, 1000)
                .mapToObj(i -> ("" + i % 10).repeat(1000))
                .collect(Collectors.joining()));
  }

  @Test
  void aWrongOrMissingSelectorForCallsIsNoProofThatThereWereNone() {
    Page page =
        FixtureChat.page(
            "if (prompt === 'write') addCall(turn, 'Write', 'a.txt', 'done'); add(turn, 'answer', 'ok')");
    AgentChat wrong = AgentChat.in(page, PROFILE.with(ChatPart.TOOL_CALL, ".nothing"));
    Turn missed = wrong.ask("write");
    Turn unnamed = AgentChat.in(page, PROFILE.with(ChatPart.TOOL_CALL, "")).ask("write");

    assertThatThrownBy(() -> assertThat(missed).isCompleted().neverCalled("Write"))
        .hasMessageContainingAll("\"toolCall\" (.nothing) matched nothing", "a.txt");
    assertThatThrownBy(() -> assertThat(unnamed).madeAtMostCalls(0))
        .hasMessageContaining("no selector for \"toolCall\"");
    assertThat(wrong.ask("talk")).neverCalled("Write");
  }

  @Test
  void withoutASelectorForFailuresNoCallIsKnownToHaveSucceeded() {
    Page page =
        FixtureChat.page(
            "if (prompt === 'run') addCall(turn, 'Run', 'ls', 'denied').classList.add('failed'); add(turn, 'answer', 'ok')");
    AgentChat chat = AgentChat.in(page, PROFILE.with(ChatPart.TOOL_FAILED, ""));

    assertThatThrownBy(() -> assertThat(chat.ask("run")).hasNoFailedCalls())
        .hasMessageContaining("no selector for \"toolFailed\"");
    assertThat(chat.ask("talk")).hasNoFailedCalls();
  }

  @Test
  void aWrongSelectorForReasoningIsToldFromTheTraffic() {
    try (ScriptedModel model = ScriptedModel.start()) {
      Page page =
          FixtureChat.page(
              """
    const body = JSON.stringify({messages: [{role: 'user', content: prompt}], tools: [{function: {name: 'Read'}}]});
    const reply = (await (await fetch('%s/chat/completions', {method: 'POST', body})).json()).choices[0].message;
    add(turn, 'byline', 'The agent');
    if (prompt !== 'hide') add(turn, 'thought', reply.reasoning_content);
    add(turn, 'answer', reply.content);"""
                  .formatted(model.url()));
      model
          .reportTo(Stage.app().timeline())
          .otherwise()
          .thinks("The key is under the mat by the door.")
          .says("ok");
      AgentChat wrong = AgentChat.in(page, PROFILE.with(ChatPart.REASONING, ".nothing"));

      assertThat(AgentChat.in(page, PROFILE).ask("show")).hasReasoningContaining("mat");
      assertThat(wrong.ask("hide")).isCompleted();
      assertThatThrownBy(() -> wrong.ask("show"))
          .hasMessageContainingAll(
              "\"reasoning\" (.nothing) matched nothing", "<div class=\"thought\">");
    }
  }

  @Test
  void aCallThatIsNeitherShownNorAnsweredStillCounts() {
    try (ScriptedModel model = ScriptedModel.start()) {
      Page page =
          FixtureChat.page(
              """
              const body = JSON.stringify({messages: [{role: 'user', content: prompt}], tools: [{function: {name: 'deploy'}}]});
              await (await fetch('%s/chat/completions', {method: 'POST', body})).json();
              add(turn, 'answer', 'ok');"""
                  .formatted(model.url()));
      model.reportTo(Stage.app().timeline()).onPrompt("go").calls("deploy", Map.of());

      assertThat(AgentChat.in(page, PROFILE).ask("go")).isCompleted().calledExactly("deploy");
    }
  }

  @Test
  void fillsInWhatTheUiHidesFromTheTraffic() {
    try (ScriptedModel model = ScriptedModel.start()) {
      Page page =
          FixtureChat.page(
              """
              const messages = [{role: 'user', content: prompt}];
              for (;;) {
                const body = JSON.stringify({messages, tools: [{function: {name: 'read_file'}}]});
                const reply = (await (await fetch('%s/chat/completions', {method: 'POST', body})).json()).choices[0].message;
                if (!reply.tool_calls) return add(turn, 'answer', reply.content);
                const [{id, function: {name}}] = reply.tool_calls;
                if (name === 'read_file') add(add(turn, 'call'), 'label', 'Read a.txt');
                messages.push(reply, {role: 'tool', tool_call_id: id, content: 'result of ' + name});
              }"""
                  .formatted(model.url()));
      model.reportTo(Stage.app().timeline());
      model
          .onPrompt("go")
          .calls("read_file", Map.of("path", "a.txt"))
          .calls("todo", Map.of())
          .says("ok");

      Turn turn = AgentChat.in(page, PROFILE.with(ChatPart.TOOL_LABEL, ".label")).ask("go");

      assertThat(turn)
          .calledExactly("read_file", "todo")
          .calledTool("read_file", Map.of("path", "a.txt"));
      assertThat(turn.toolCall("read_file").label()).isEqualTo("Read a.txt");
      assertThat(turn.toolCall("read_file").output()).isEqualTo("result of read_file");
    }
  }
}
