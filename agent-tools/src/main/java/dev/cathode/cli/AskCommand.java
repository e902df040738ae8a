package dev.cathode.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.CathodeException;
import dev.cathode.chat.AgentChat;
import dev.cathode.chat.ApprovalPolicy;
import dev.cathode.chat.ChatProfile;
import dev.cathode.chat.Outcome;
import dev.cathode.chat.Turn;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Frame;
import dev.cathode.report.TestName;
import dev.cathode.report.TestRecorder;
import dev.cathode.report.TestReport;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.AppTarget;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.files.UserText;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ask",
    description =
        "Give an agent extension one prompt in VS Code. Prints a JSON summary, and writes Markdown and a screenshot.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:The turn was completed.",
      "1:It ended in an error, or the chat could not be used.",
      "2:Bad arguments.",
      "3:VS Code did not start.",
      "4:The turn timed out.",
      "5:The agent waits for approval.",
      "6:The turn was cancelled."
    })
final class AskCommand implements Callable<Integer> {
  private static final String BUILT_IN_CHAT = "vscode-chat";

  private final Console console;

  @Parameters(arity = "0..1", paramLabel = "PROMPT", description = "Short for --prompt.")
  private @Nullable String operand;

  @Option(
      names = "--prompt",
      paramLabel = "TEXT",
      order = 1,
      description = "What to ask; - reads it from stdin.")
  private @Nullable String prompt;

  @Option(
      names = "--file",
      paramLabel = "PATH",
      order = 2,
      description = "A file to open first, relative to the workspace.")
  private @Nullable String file;

  @Option(
      names = "--view",
      paramLabel = "ID",
      order = 3,
      description = "The chat's webview view. Default: the extension's only one.")
  private @Nullable String view;

  @Option(
      names = "--chat",
      paramLabel = "PROFILE",
      order = 4,
      description = "loop-agent (the default), vscode-chat, or a chat profile's JSON file.")
  private String chat = "loop-agent";

  @Option(
      names = "--approve",
      order = 5,
      description = "Approve whatever the agent asks to do, with your rights.")
  private boolean approve;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      order = 6,
      description = "For the turn, such as 90s. Default: cathode.timeout.turn.")
  private String timeout = "";

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      order = 7,
      description = "Where to write. Default: a new folder in ~/.cathode/logs.")
  private @Nullable Path out;

  @Mixin private LaunchChoices choices = new LaunchChoices();
  @Mixin private SettingsOption option = new SettingsOption();

  AskCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    String text = prompt();
    Settings settings;
    ChatProfile profile;
    if (choices.extensions().isEmpty() && !chat.equals(BUILT_IN_CHAT)) {
      throw option.refuse("Name the agent's extension with --extension.");
    }
    if (choices.lacksWorkspace()) {
      throw option.refuse("--in-place goes with --workspace.");
    }
    try {
      if (view == null && !chat.equals(BUILT_IN_CHAT)) {
        view = ChatViews.onlyOneOf(choices.extensions());
      }
      settings = option.settings().with(Setting.TURN_TIMEOUT.key(), timeout);
      profile =
          chat.equals("loop-agent")
              ? ChatProfile.loopAgent()
              : chat.equals(BUILT_IN_CHAT)
                  ? ChatProfile.vsCodeChat()
                  : ChatProfile.read(Path.of(chat));
    } catch (CathodeException e) {
      throw option.refuse(String.valueOf(e.getMessage()));
    }
    Timeline timeline = new Timeline();
    Path folder = Home.privateFolder(out != null ? out : new Home(settings).newLog());
    TestRecorder recorder =
        TestRecorder.into(folder, new TestName("ask", "cathode ask", text, "ask"), timeline);
    int code = Cathode.NOT_STARTED;
    Throwable failure = null;
    Turn turn = null;
    console.err().println("Starting VS Code");
    try (VsCode editor =
        VsCode.launch(
            choices
                .applyTo(plainEditor())
                .withSettings(settings)
                .editorOptions()
                .withTimeline(timeline))) {
      code = Cathode.FAILED;
      recorder.app(editor.toString());
      try {
        turn = ask(editor, profile, text);
        code = codeOf(turn.outcome());
        turn.assertThat().isCompleted();
      } finally {
        editor.workspace().reportChanges();
        recorder.capture(List.of(editor.workbench()), code != 0);
      }
    } catch (CathodeException | AssertionError e) {
      failure = e;
    }
    print(recorder.finish(failure), turn);
    return code;
  }

  /** An editor that Cathode launches has its own chat turned off. */
  private AppTarget plainEditor() {
    return chat.equals(BUILT_IN_CHAT)
        ? AppTarget.vsCode().withUserSettings("chat.disableAIFeatures=false")
        : AppTarget.vsCode();
  }

  private String prompt() {
    String given = prompt != null ? prompt : operand;
    String text = "-".equals(given) ? UserText.read(console.in(), "stdin").strip() : given;
    if (text == null || text.isBlank() || (prompt != null && operand != null)) {
      throw option.refuse("Give one prompt that is not blank.");
    }
    return text;
  }

  private Turn ask(VsCode editor, ChatProfile profile, String text) {
    Workbench workbench = editor.workbench();
    if (file != null) {
      console.err().println("Opening " + file);
      workbench.openFile(file);
    }
    Frame frame = workbench;
    if (view == null) {
      workbench.executeCommand("workbench.action.chat.open");
    } else {
      frame = workbench.webview(view);
    }
    AgentChat agent =
        AgentChat.in(frame, profile)
            .withApprovals(approve ? ApprovalPolicy.approveAll() : ApprovalPolicy.leaveAll());
    console.err().println("Asking " + Phrases.quote(text));
    return agent.ask(text);
  }

  private static int codeOf(Outcome outcome) {
    return switch (outcome) {
      case COMPLETED -> 0;
      case ERROR -> Cathode.FAILED;
      case TIMED_OUT, RUNNING -> 4;
      case AWAITING_APPROVAL -> 5;
      case CANCELLED -> 6;
    };
  }

  /** The report's own figures, with the last turn's outcome and answer as it has cleaned them. */
  private void print(TestReport report, @Nullable Turn turn) {
    ObjectNode summary = Json.MAPPER.valueToTree(report);
    JsonNode last = summary.path("turns").path(0);
    summary.retain(
        "formatVersion",
        "success",
        "elapsedMs",
        "reasoningLength",
        "toolCallCount",
        "answerLength",
        "error",
        "screenshotPath",
        "transcriptPath");
    summary.put("outcome", turn == null ? null : turn.outcome().words());
    summary.put("answer", last.path("answer").asText());
    summary.putPOJO("tools", last.path("toolCalls").findValuesAsText("name"));
    console
        .err()
        .println(
            (report.error() == null ? "Completed." : report.error())
                + "\nReport: "
                + report.transcriptPath());
    console.out().println(Json.write(summary));
  }
}
