package dev.cathode.model;

/**
 * What the agent told the model about a tool call.
 *
 * @param failed whether it was marked as an error, which only Anthropic's protocol can do
 */
public record ToolResult(String callId, String text, boolean failed) {}
