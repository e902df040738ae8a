package dev.cathode.tools.internal.log;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/**
 * One call, as one line of the log.
 *
 * @param code the Java statements that repeat it
 * @param output what the app has logged since the call before
 */
public record Operation(
    String time,
    long millis,
    String tool,
    JsonNode arguments,
    JsonNode result,
    List<String> code,
    List<String> output) {}
