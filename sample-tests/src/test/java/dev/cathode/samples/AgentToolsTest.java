package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.tools.AgentTools;
import dev.cathode.tools.AppTarget;
import dev.cathode.tools.ToolDefinition;
import dev.cathode.tools.ToolResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The agent tools from Java, as a program that lets a model call functions uses them. */
@Tag("app")
class AgentToolsTest {
  @Test
  void runsTheCallsThatAModelWrites(@TempDir Path log) {
    List<ToolDefinition> forTheModel = AgentTools.definitions();

    try (AgentTools tools = AgentTools.on(AppTarget.app(Path.of("apps/todo")).withLog(log))) {
      tools.call("fill", Map.of("selector", "label=New item", "text", "milk", "submit", true));
      tools.call("wait", "{\"text\": \"1 item left\"}");
      ToolResult snapshot = tools.call("snapshot", Map.of());

      assertThat(snapshot.toJson()).contains("checkbox \\\"milk\\\" [ref=e");
    }
    assertThat(forTheModel).map(ToolDefinition::name).contains("fill", "wait", "snapshot");
  }
}
