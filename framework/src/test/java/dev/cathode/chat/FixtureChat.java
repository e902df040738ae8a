package dev.cathode.chat;

import dev.cathode.internal.support.Resources;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.Timeline;
import java.util.List;

/** A chat in real Electron whose turns are played by a test's own script. */
final class FixtureChat {
  static final String TEXTAREA = "<textarea id=composer></textarea>";

  static final ChatProfile PROFILE =
      ChatProfile.named("fixture")
          .with(ChatPart.COMPOSER, "#composer")
          .with(ChatPart.SEND, "#send")
          .with(ChatPart.STOP, "button:has-text('Stop')")
          .with(ChatPart.TURN, ".turn")
          .with(ChatPart.BUSY, ".spinner")
          .with(ChatPart.STATUS, ".status")
          .with(ChatPart.REASONING, ".thought")
          .with(ChatPart.ANSWER, ".answer")
          .with(ChatPart.ERROR, ".error")
          .with(ChatPart.TOOL_CALL, ".call")
          .with(ChatPart.TOOL_CALL_ID, "data-id")
          .with(ChatPart.TOOL_NAME, ".name")
          .with(ChatPart.TOOL_INPUT, ".in")
          .with(ChatPart.TOOL_OUTPUT, ".out")
          .with(ChatPart.TOOL_RUNNING, ".running")
          .with(ChatPart.TOOL_FAILED, ".failed")
          .with(ChatPart.APPROVAL, ".card")
          .with(ChatPart.APPROVE, ".card .yes")
          .with(ChatPart.REJECT, ".card .no");

  private FixtureChat() {}

  static String html(String composer, String play) {
    return """
        %s<button id=send>Send</button><button onclick="go()">Stop</button>
        <div id=log style="height: 200px; overflow: auto"></div>
        <script>%s; chat(async (turn, prompt) => { %s })</script>"""
        .formatted(composer, Resources.text(FixtureChat.class, "/chat/fixture.js"), play);
  }

  static Page page(String play) {
    return Stage.show(html(TEXTAREA, play));
  }

  static AgentChat playing(String play) {
    return AgentChat.in(page(play), PROFILE);
  }

  static List<Turn> reported(Timeline timeline) {
    return timeline.entries().stream()
        .filter(TurnEntry.class::isInstance)
        .map(entry -> ((TurnEntry) entry).turn())
        .toList();
  }
}
