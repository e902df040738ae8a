package cathode.benchmark.vscode;

import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.VsCodeOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;

/** The extension under test. */
final class Counter {
  static final String EXTENSION = "extensions/counter";
  static final String WORKSPACE = "workspaces/notes";
  static final String COUNT = "Counter: Count";
  static final String OPEN_FORM = "Counter: Open Form";

  private Counter() {}

  static VsCodeOptions options() {
    return VsCodeOptions.defaults()
        .withExtensions(Path.of(EXTENSION))
        .withWorkspace(Path.of(WORKSPACE));
  }

  static ServerSocket listen() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  /** An editor with a debugging port, for a tool that attaches. */
  record Open(VsCode editor, String address) implements AutoCloseable {
    static Open launch() throws IOException {
      int port;
      try (ServerSocket free = listen()) {
        port = free.getLocalPort();
      }
      return new Open(
          VsCode.launch(options().withArgs("--remote-debugging-port=" + port)),
          "127.0.0.1:" + port);
    }

    @Override
    public void close() {
      editor.close();
    }
  }
}
