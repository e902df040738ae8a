package cathode.benchmark.electron;

import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import dev.cathode.chat.AgentChat;
import dev.cathode.chat.ChatPart;
import dev.cathode.chat.ChatProfile;
import dev.cathode.chat.Turn;
import java.util.List;

/** The capture of a turn that streams as fast as the page can draw it. */
public final class ChatTurns {
  private static final ChatProfile PROFILE =
      ChatProfile.named("shop assistant")
          .with(ChatPart.COMPOSER, "#prompt")
          .with(ChatPart.SEND, "#send")
          .with(ChatPart.TURN, ".turn")
          .with(ChatPart.BUSY, ".busy")
          .with(ChatPart.ANSWER, ".answer")
          .with(ChatPart.TOOL_CALL, ".call")
          .with(ChatPart.TOOL_NAME, ".name")
          .with(ChatPart.TOOL_INPUT, ".input")
          .with(ChatPart.TOOL_OUTPUT, ".output");

  private ChatTurns() {}

  private enum Figure {
    CAPTURED,
    LAG,
    UNWATCHED
  }

  public static void measure() throws Exception {
    Table table =
        new Table(
            "An agent's turn, in ms",
            "Turn",
            "Captured",
            "From its end to the test going on",
            "With no capture");
    try (CathodeTool tool = CathodeTool.launch()) {
      for (int calls : List.of(50, 500)) {
        table.row(
            calls + " tool calls, an answer of " + calls * 2 + " kB",
            Race.medians(
                List.of(Figure.values()), 3, (figure, round) -> turn(tool, calls, figure)));
      }
    }
  }

  private static double turn(CathodeTool tool, int calls, Figure figure) {
    tool.page().navigate(tool.page().url().replaceFirst("\\w+\\.html", "assistant.html"));
    double start = Steps.wallClock();
    if (figure == Figure.UNWATCHED) {
      tool.evaluate("answer(" + calls + ")");
      return Steps.wallClock() - start;
    }
    Turn turn = AgentChat.in(tool.page(), PROFILE).ask(String.valueOf(calls));
    double end = Steps.wallClock();
    assertThat(turn.toolCalls()).hasSize(calls);
    assertThat(turn.answer().length()).isGreaterThanOrEqualTo(calls * 2000 - 1);
    return end - (figure == Figure.LAG ? tool.number("endedAt") : start);
  }
}
