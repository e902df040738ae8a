package dev.cathode.vscode.internal.launch;

import dev.cathode.AppGoneException;
import dev.cathode.app.ElectronApp;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The processes of one editor.
 *
 * @param app what shows the workbench
 * @param server code-server, or none for a desktop editor
 */
public record RunningEditor(ElectronApp app, Optional<Server> server) implements AutoCloseable {
  /** Throws if code-server has ended, which its window outlives. */
  public void requireServer() {
    server.flatMap(Server::end).ifPresent(RunningEditor::gone);
  }

  /** Throws if code-server is frozen, which goes unnoticed until the window needs a file. */
  public void requireServerToAnswer(Duration limit) {
    server.flatMap(own -> own.troubleWithin(limit)).ifPresent(RunningEditor::gone);
  }

  /** That code-server has ended or is frozen, for a failure's message. */
  public Optional<String> serverTrouble() {
    return server.flatMap(Server::trouble);
  }

  /** Tells the listener how code-server ended. */
  public void onServerExit(Consumer<String> listener) {
    server.ifPresent(own -> own.process().output().onExit(code -> own.end().ifPresent(listener)));
  }

  private static void gone(String how) {
    throw new AppGoneException(how);
  }

  @Override
  public void close() {
    try {
      app.close();
    } finally {
      server.ifPresent(own -> own.process().kill());
    }
  }
}
