package dev.cathode.model;

/**
 * A tool call as the model asked for it.
 *
 * @param arguments a JSON object, as text
 */
public record ToolUse(String id, String name, String arguments) implements Part {}
