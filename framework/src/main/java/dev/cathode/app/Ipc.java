package dev.cathode.app;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Page;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sends and observes IPC. The newest 5,000 messages since the launch are kept. */
public final class Ipc {
  private final Inspector inspector;
  private final Recorded<IpcMessage> recorded;

  Ipc(Inspector inspector) {
    this.inspector = inspector;
    recorded = new Recorded<>(inspector, "ipc", IpcMessage::read);
  }

  /** Sends a message to a window, as {@code webContents.send} does. */
  public void send(Page window, String channel, @Nullable Object... args) {
    inspector
        .driver()
        .step(
            "Send " + channel + " to " + window,
            () -> inspector.call("sendToRenderer", targetId(window), channel, args));
  }

  /** Hands the main process's listeners a message, as if the window had sent it. */
  public void emit(Page window, String channel, @Nullable Object... args) {
    inspector
        .driver()
        .step(
            "Send " + channel + " from " + window,
            () -> {
              inspector.call("sendToMain", targetId(window), channel, args);
              inspector.awaitTurn();
            });
  }

  /** The messages so far, in both directions. It throws if there were more than are kept. */
  public List<IpcMessage> messages() {
    return recorded.all("IPC messages", "ipc().clear()");
  }

  /** Forgets the messages so far. */
  public void clear() {
    recorded.clear();
  }

  /** The first message on a channel, whether it has come already or is waited for. */
  public IpcMessage waitForMessage(String channel) {
    return recorded.await(
        "an IPC message on " + Phrases.quote(channel),
        message -> message.channel().equals(channel));
  }

  /** The first message that fits, whether it has come already or is waited for. */
  public IpcMessage waitForMessage(Predicate<IpcMessage> fits) {
    return recorded.await("a fitting IPC message", fits);
  }

  private String targetId(Page window) {
    return inspector
        .driver()
        .until(new Expectation(window.toString(), "to be open"), Place.of(window)::resolve)
        .window()
        .id();
  }
}
