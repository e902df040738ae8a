package dev.cathode.vscode;

import dev.cathode.CathodeException;
import dev.cathode.chat.AgentChat;
import dev.cathode.chat.ChatProfile;
import dev.cathode.config.Setting;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.model.ScriptedModel;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;

/**
 * The Copilot Chat that comes with VS Code 1.139, run against a scripted model with no sign-in. Its
 * agent has its real tools, and those that the extensions under test contribute.
 */
public final class CopilotChat {
  private static final String PROXY = "http.proxy";

  /** Holds a port on which nothing listens. A proxy that hangs up would be retried without end. */
  private static final Socket DEAD_END = bindLoopback();

  private static final String DEAD_END_URL = "http://127.0.0.1:" + DEAD_END.getLocalPort();

  private CopilotChat() {}

  /**
   * Turns Copilot Chat on, as {@code @VsCodeTest(copilot = true)} does. Copilot would call its
   * services even with no sign-in, so extensions get a proxy that leads nowhere, which leaves them
   * only loopback.
   */
  public static VsCodeOptions enable(VsCodeOptions options) {
    return options
        .withUserSetting("chat.disableAIFeatures", false)
        .withUserSetting(PROXY, DEAD_END_URL);
  }

  /**
   * Opens a new conversation in the Chat view, in agent mode and with the model chosen.
   *
   * @throws CathodeException if Copilot Chat is not turned on
   * @throws AssertionError if the editor has no such Copilot Chat
   */
  public static AgentChat open(Workbench workbench, ScriptedModel model) {
    if (!DEAD_END_URL.equals(workbench.extensionHost().setting(PROXY))) {
      throw new CathodeException(
          "Copilot Chat is not turned on. Launch the editor with @VsCodeTest(copilot = true), or with options from CopilotChat.enable.");
    }
    EditorWindow window = workbench.window();
    model.reportTo(window.driver().timeline());
    window.driver().step("Open Copilot Chat", () -> show(window, model.url()));
    return AgentChat.in(workbench, ChatProfile.vsCodeChat());
  }

  /** Starting the extension is as much work as a launch, and gets as much time. */
  private static void show(EditorWindow window, String modelUrl) {
    Duration timeout = window.driver().settings().get(Setting.LAUNCH_TIMEOUT);
    window
        .driver()
        .until(
            new Expectation("Copilot Chat", "to take a custom endpoint, as in VS Code 1.139"),
            timeout,
            () -> {
              if (!window.bridge().start("copilot.enable").await(timeout).asBoolean()) {
                throw new NotYet("VS Code " + window.selectors().version() + " had none that does");
              }
              return true;
            });
    window.bridge().start("copilot.open", modelUrl).await(timeout);
  }

  private static Socket bindLoopback() {
    try {
      Socket socket = new Socket(Proxy.NO_PROXY);
      socket.bind(new InetSocketAddress("127.0.0.1", 0));
      return socket;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
