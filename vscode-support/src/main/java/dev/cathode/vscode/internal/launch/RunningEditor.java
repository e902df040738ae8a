package dev.cathode.vscode.internal.launch;

import dev.cathode.AppGoneException;
import dev.cathode.app.ElectronApp;
import dev.cathode.internal.process.Supervised;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The processes of one editor.
 *
 * @param app what shows the workbench
 * @param server code-server, or none for a desktop editor
 */
public record RunningEditor(
    ElectronApp app, @Nullable Supervised server, Optional<Integer> serverPort)
    implements AutoCloseable {
  /** Throws if code-server has ended, which its window outlives. */
  public void requireServer() {
    if (server != null && server.output().exitCode().isPresent()) {
      throw new AppGoneException(
          server.describeExit(server.output().exitCode().get()) + "\n" + server.output().tail());
    }
  }

  public void onServerExit(Runnable listener) {
    if (server != null) {
      server.output().onExit(code -> listener.run());
    }
  }

  @Override
  public void close() {
    try {
      app.close();
    } finally {
      if (server != null) {
        server.kill();
      }
    }
  }
}
