package dev.cathode.vscode.internal.launch;

import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.internal.process.Command;
import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Resources;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Starts code-server on loopback, and a bare Electron window that alone has its password. */
final class CodeServer {
  private static final Pattern LISTENING =
      Pattern.compile("HTTP server listening on http://127\\.0\\.0\\.1:(\\d+)");

  /**
   * The window maps this name to the server's port. Unlike the port it is the same in each launch,
   * so that a profile's browser storage applies, and no other local server is sent the cookie.
   */
  private static final String HOST = "cathode.localhost";

  private final Launch launch;
  private final String password = UUID.randomUUID().toString();

  private CodeServer(Launch launch) {
    this.launch = launch;
    launch.timeline().hide(password);
  }

  static RunningEditor start(Launch launch, Deadline deadline) {
    CodeServer codeServer = new CodeServer(launch);
    Supervised process = Supervised.start(codeServer.command(), "code-server", launch.timeline());
    try {
      LaunchOptions window = codeServer.window();
      int port = Integer.parseInt(process.awaitLine(LISTENING, "was listening", deadline).group(1));
      return codeServer.show(new Server(process, port), window, deadline);
    } catch (RuntimeException | Error e) {
      process.kill();
      throw e;
    }
  }

  private RunningEditor show(Server server, LaunchOptions window, Deadline deadline) {
    String rules =
        "MAP %s 127.0.0.1:%s,%s"
            .formatted(HOST, server.port(), OutsideHosts.resolverRules(launch.editor()));
    // The server loads VS Code on its first request, which it now does while the window starts.
    try (Socket early = server.request("/", deadline.remaining())) {
      return new RunningEditor(
          ElectronApp.launch(window.withArgs("--host-resolver-rules=" + rules)),
          Optional.of(server));
    } catch (IOException e) {
      throw new LaunchException(
          "Cannot show code-server: " + server.trouble().orElse(e.toString()), e);
    } catch (LaunchException e) {
      throw server
          .trouble()
          .map(cause -> new LaunchException(cause + "\n" + e.getMessage(), e))
          .orElse(e);
    }
  }

  private Command command() {
    Path node = launch.editor().node().orElseThrow();
    List<String> line =
        new ArrayList<>(
            List.of(
                node.toString(),
                script("server.js").toString(),
                launch.editor().appRoot().resolve("../..").normalize().toString(),
                launch.profile().serverCode().toString()));
    line.addAll(launch.commonArgs());
    line.addAll(
        List.of(
            "--config=" + launch.profile().root().resolve("code-server.yaml"),
            "--host=127.0.0.1",
            "--port=0",
            "--auth=password",
            "--disable-proxy",
            "--disable-update-check",
            "--disable-getting-started-override"));
    line.addAll(launch.args().forServer());

    Map<String, String> variables = Command.inheritedEnvironment(launch.timeline());
    variables.keySet().removeIf(name -> !EditorEnvironment.isInherited(name));
    variables.put("EXTENSIONS_GALLERY", "{}");
    // A level above this one would hide the line that gives the port.
    variables.remove("LOG_LEVEL");
    variables.putAll(launch.variables());
    variables.merge(
        "PATH",
        node.resolveSibling("").toString(),
        (path, first) -> first + File.pathSeparator + path);
    // With a password in this form, code-server admits the cookie that equals it.
    variables.put("HASHED_PASSWORD", password);
    return new Command("code-server", line, variables, launch.profile().home());
  }

  private Path script(String name) {
    Path file = launch.profile().root().resolve(name);
    try {
      return Files.writeString(file, Resources.text(CodeServer.class, name));
    } catch (IOException e) {
      throw new LaunchException("Cannot write " + file + ": " + e, e);
    }
  }

  private LaunchOptions window() {
    String opened =
        URLEncoder.encode(launch.workspace().opened().toString(), StandardCharsets.UTF_8)
            .replace("+", "%20");
    return launch
        .window()
        .withArgs(
            script("window.js").toString(), "--user-data-dir=" + launch.profile().browserData())
        .withArgs(launch.args().forWindow().toArray(String[]::new))
        .withEnv(
            "WORKBENCH_URL",
            "http://"
                + HOST
                + "/?"
                + (launch.workspace().isMultiRoot() ? "workspace=" : "folder=")
                + opened)
        .withEnv("WORKBENCH_ZOOM_LEVEL", String.valueOf(launch.profile().settings().zoomLevel()))
        .withEnv("WORKBENCH_PASSWORD", password);
  }
}
