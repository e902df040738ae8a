package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.chat.AgentChat;
import dev.cathode.chat.Turn;
import dev.cathode.junit.Trials;
import dev.cathode.junit.View;
import dev.cathode.model.Script;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workspace;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;

/** A real model does not do the same thing twice, so the test asks for a pass rate. */
@WithLoopAgent
class AgentTrialsTest {
  private static final AtomicInteger RUNS = new AtomicInteger();

  /** Stands in for such a model: every other time it looks around before it writes. */
  @BeforeEach
  void vary(ScriptedModel model) {
    Script script = model.onPrompt("changelog");
    if (RUNS.incrementAndGet() % 2 == 0) {
      script.calls("List", Map.of("path", "."));
    }
    script.calls("Write", Map.of("path", "CHANGELOG.md", "content", "# Changes\n")).says("Done.");
  }

  @Trials(runs = 3, mustPass = 2)
  void startsAChangelog(@View("loopagent.chat") Webview view, Workspace files) {
    Turn turn = AgentChat.in(view).ask("Start a changelog");

    assertThat(turn).isCompleted().calledOnly("List", "Read", "Write").madeAtMostCalls(5);
    assertThat(files).created("CHANGELOG.md").touchedNothingElse();
  }
}
