package dev.cathode.tools;

import java.util.Map;

/**
 * A tool as function-calling APIs and MCP describe one.
 *
 * @param inputSchema the JSON schema of its arguments
 * @param readOnly whether it leaves the app as it is
 */
public record ToolDefinition(
    String name, String description, Map<String, Object> inputSchema, boolean readOnly) {}
