package dev.cathode.chat;

import java.time.Duration;

/**
 * A status that the chat showed, such as "Thinking".
 *
 * @param after the time since the prompt was sent
 */
public record StatusChange(String status, Duration after) {}
