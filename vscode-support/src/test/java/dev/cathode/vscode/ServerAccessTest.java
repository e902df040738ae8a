package dev.cathode.vscode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.internal.launch.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** code-server gives a shell to whoever it admits, and any local user or web page can reach it. */
@Tag("app")
@Tag("core")
@ExtendWith(SharedEditor.class)
class ServerAccessTest {
  @Test
  void nothingButTheWindowCanDriveTheEditor(VsCode editor, Workbench workbench) throws IOException {
    Optional<Integer> port = workbench.launched("This test").running().server().map(Server::port);

    assertThat(port.isPresent()).isEqualTo(workbench.url().startsWith("http"));
    for (int open : port.stream().toList()) {
      String upgrade =
          "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
      String file = "/vscode-remote-resource?path=" + editor.workspace().path("notes.txt");
      assertThat(answer(open, "/", "")).contains(" 302 ", "login");
      assertThat(answer(open, file, "")).contains(" 401 ");
      assertThat(answer(open, file, "Cookie: code-server-session=guess\r\n")).contains(" 401 ");
      assertThat(answer(open, "/", upgrade)).contains(" 401 ");
      assertThat(answer(open, "/", upgrade + "Origin: http://page.invalid\r\n"))
          .containsPattern(" 40[13] ");
    }
    assertThat(workbench.extensionHost().evaluate(String.class, "Object.keys(process.env).join()"))
        .doesNotContain("HASHED_PASSWORD", "WORKBENCH_PASSWORD");
  }

  /** The head of the answer of the editor's own server. */
  private static String answer(int port, String path, String headers) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", port)) {
      socket.setSoTimeout(20_000);
      socket
          .getOutputStream()
          .write(
              "GET %s HTTP/1.1\r\nHost: cathode.localhost\r\n%s\r\n"
                  .formatted(path, headers)
                  .getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
          .lines()
          .takeWhile(line -> !line.isEmpty())
          .collect(Collectors.joining("\n"));
    }
  }

  @Test
  void theHostOpensNoInspectorWhenTheEditorWantsToProfileIt(Workbench workbench) {
    ExtensionHost host = workbench.extensionHost();

    host.evaluate("process._debugProcess(process.pid)");
    workbench.openFile("notes.txt");

    assertThat(host.evaluate("require('node:inspector').url()")).isNull();
  }
}
