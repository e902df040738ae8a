package dev.cathode.app;

import dev.cathode.chat.ChatPart;
import dev.cathode.chat.ChatProfile;

/** A chat whose turn starts an answer and never ends. */
public final class StallingChat {
  public static final ChatProfile PROFILE =
      ChatProfile.named("stalling")
          .with(ChatPart.COMPOSER, "input")
          .with(ChatPart.TURN, "article")
          .with(ChatPart.BUSY, "progress")
          .with(ChatPart.ANSWER, "p");

  /** Turns a page into such a chat. */
  static final String SCRIPT =
      """
    () => {
      document.body.innerHTML = '<input>';
      onkeydown = () => document.body.insertAdjacentHTML('beforeend', '<article><p>So far</p><progress value=0></progress></article>');
    }""";

  private StallingChat() {}
}
