package dev.cathode.chat;

import org.apache.commons.text.CaseUtils;

/**
 * What a {@link ChatProfile} can name. Each takes a CSS selector, which may end in {@code
 * :has-text("words")}; the two ids take the name of an attribute.
 */
public enum ChatPart {
  /** The textarea, contenteditable element or {@code .monaco-editor} for the prompt. Required. */
  COMPOSER,
  /** The button that sends the prompt. Without one, Enter is pressed. */
  SEND,
  /** The button that stops a turn. */
  STOP,
  /** The button that starts a new conversation. */
  NEW_CHAT,
  /** The element, or each of the elements, that an agent's reply is shown in. Required. */
  TURN,
  /** The attribute, on a turn or around it, that tells turns apart in a list that reuses rows. */
  TURN_ID,
  /** What is on the page only while the agent works. Required. */
  BUSY,
  /** The words for the state of the turn, in it or outside all turns. */
  STATUS,
  /** What marks a turn as stopped, in the turn. */
  CANCELLED,
  /** Text in a turn, or in a request for approval, that is no content, such as the agent's name. */
  DECORATION,
  /** Each stretch of reasoning in a turn. */
  REASONING,
  /** Each stretch of the answer in a turn. Required. */
  ANSWER,
  /** An error, in the turn or anywhere else on the page. */
  ERROR,
  /** Each tool call in a turn. */
  TOOL_CALL,
  /** The attribute, on a tool call or around it, that holds its id. */
  TOOL_CALL_ID,
  /** In a tool call, the tool's name. */
  TOOL_NAME,
  /** In a tool call, words for it that are not the tool's name, such as "Read a.txt". */
  TOOL_LABEL,
  /** In a tool call, its input. */
  TOOL_INPUT,
  /** In a tool call, its output. */
  TOOL_OUTPUT,
  /** What a tool call matches, or holds, while it runs. */
  TOOL_RUNNING,
  /** What a tool call matches, or holds, when it has failed. */
  TOOL_FAILED,
  /** The request for approval, anywhere on the page. */
  APPROVAL,
  /** The button that approves it. */
  APPROVE,
  /** The button that rejects it. */
  REJECT;

  /** Its key in a profile's file, such as {@code newChat}. */
  public String key() {
    return CaseUtils.toCamelCase(name(), false, '_');
  }
}
