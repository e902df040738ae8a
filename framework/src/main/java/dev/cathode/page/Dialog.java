package dev.cathode.page;

import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.support.Phrases;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** An {@code alert}, a {@code confirm} or a question before unloading, which a page has opened. */
public final class Dialog {
  private final Session session;
  private final String type;
  private final String message;
  private final AtomicBoolean answered = new AtomicBoolean();

  Dialog(Session session, String type, String message) {
    this.session = session;
    this.type = type;
    this.message = message;
  }

  /** {@code alert}, {@code confirm}, {@code prompt} or {@code beforeunload}. */
  public String type() {
    return type;
  }

  public String message() {
    return message;
  }

  public void accept() {
    accept("");
  }

  /** Accepts a {@code prompt} with this text. Electron has no prompts; Chromium does. */
  public void accept(String promptText) {
    answer(Map.of("accept", true, "promptText", promptText));
  }

  public void dismiss() {
    answer(Map.of("accept", false));
  }

  private void answer(Map<String, ?> how) {
    if (answered.compareAndSet(false, true)) {
      session.post("Page.handleJavaScriptDialog", how);
    }
  }

  @Override
  public String toString() {
    return type + " " + Phrases.quote(message);
  }
}
