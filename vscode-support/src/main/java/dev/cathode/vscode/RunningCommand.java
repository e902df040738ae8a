package dev.cathode.vscode;

import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.vscode.internal.bridge.HostReply;
import org.jspecify.annotations.Nullable;

/** A command that has been started, and may be waiting for the user. */
public final class RunningCommand {
  private final String id;
  private final HostReply reply;

  RunningCommand(String id, HostReply reply) {
    this.id = id;
    this.reply = reply;
  }

  public boolean isDone() {
    return reply.isDone();
  }

  /**
   * Waits for the command's end, for at most {@code cathode.timeout.command}, and gives its result.
   *
   * @throws dev.cathode.CathodeException if the command threw, with its stack
   */
  public @Nullable Object result() {
    return Json.toPlain(reply.await());
  }

  @Override
  public String toString() {
    return "command " + Phrases.quote(id);
  }
}
