package dev.cathode.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.tools.Agent;
import dev.cathode.tools.AgentTools;
import dev.cathode.tools.ToolDefinition;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class McpTest {
  @TempDir private Path home;

  private McpSyncClient connect() {
    ServerParameters server =
        ServerParameters.builder(Path.of(System.getProperty("java.home"), "bin", "java").toString())
            .args(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Cathode.class.getName(),
                "mcp",
                "--app",
                Agent.SHOP.toString())
            .addEnvVar("CATHODE_TOOLS_HOME", home.toString())
            .build();
    Duration patience = Duration.ofSeconds(90);
    return McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
        .requestTimeout(patience)
        .initializationTimeout(patience)
        .build();
  }

  private static McpSchema.CallToolResult call(
      McpSyncClient client, String tool, Map<String, Object> arguments) {
    return client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
  }

  private static JsonNode json(McpSchema.CallToolResult result) {
    return Json.parse(((McpSchema.TextContent) result.content().get(0)).text());
  }

  @Test
  void aClientDrivesAnAppThatEndsWithTheServer() throws IOException {
    long pid;
    try (McpSyncClient client = connect()) {
      assertThat(client.initialize().serverInfo().name()).isEqualTo("cathode");
      assertThat(client.listTools().tools())
          .map(McpSchema.Tool::name)
          .isEqualTo(AgentTools.definitions().stream().map(ToolDefinition::name).toList());

      McpSchema.CallToolResult mistake = call(client, "fill", Map.of("ref", 12));
      assertThat(mistake.isError()).isTrue();
      assertThat(json(mistake).path("error").asText()).contains("must be a string");

      String snapshot = json(call(client, "snapshot", Map.of())).path("data").asText();
      call(
          client,
          "fill",
          Map.of(
              "ref", Agent.refIn(snapshot, "textbox \"Customer\""), "text", "Ada", "submit", true));
      assertThat(
              json(call(client, "get_text", Map.of("selector", "role=status")))
                  .path("data")
                  .asText())
          .isEqualTo("Ordered by Ada");

      McpSchema.ImageContent picture =
          (McpSchema.ImageContent) call(client, "screenshot", Map.of()).content().get(1);
      assertThat(
              ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(picture.data())))
                  .getWidth())
          .isEqualTo(800);

      call(client, "save_skill", Map.of("name", "shop", "text", "# Order first"));
      assertThat(json(call(client, "skills", Map.of())).at("/data/shop").asText())
          .isEqualTo("Order first");
      McpSchema.Resource note =
          client.listResources().resources().stream()
              .filter(one -> one.name().equals("monaco"))
              .findFirst()
              .orElseThrow();
      assertThat(
              ((McpSchema.TextResourceContents) client.readResource(note).contents().get(0)).text())
          .startsWith("# Monaco");

      pid =
          json(call(client, "evaluate", Map.of("script", "process.pid", "main_process", true)))
              .path("data")
              .asLong();
      assertThat(ProcessHandle.of(pid)).isPresent();
    }
    await().atMost(Duration.ofSeconds(30)).until(() -> ProcessHandle.of(pid).isEmpty());
  }

  @Test
  void theServerGoesOnAfterBadLinesAndAnswersAllBeforeItEnds() {
    String lines =
        """
        {"jsonrpc":"2.0","id":0,"method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
        {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"a","version":"1"}}}
        {"jsonrpc":"2.0","method":"notifications/initialized"}
        not json
        {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"absent"}}
        {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"skills","arguments":"text"}}
        {"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":"skills","arguments":{"name":"日本"}}}
        {"jsonrpc":"2.0","id":5,"method":"tools/call","params":{"name":"skills"}}
        """;

    List<JsonNode> answers =
        new Shell(home)
            .typing(lines)
            .run("mcp", "--browser")
            .ok()
            .lines()
            .map(Json::parse)
            .toList();

    assertThat(answers)
        .map(answer -> answer.path("id") + (answer.has("error") ? " refused" : " answered"))
        .containsExactlyInAnyOrder(
            "0 refused",
            "1 answered",
            "null refused",
            "2 refused",
            "3 refused",
            "4 answered",
            "5 answered");
    assertThat(answers.toString()).contains("日本", "\"protocolVersion\":\"2025-06-18\"");
  }

  @Test
  void aPingOvertakesARunningCallAndACancelledCallIsNeverMade() {
    String lines =
        """
        {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"a","version":"1"}}}
        {"jsonrpc":"2.0","method":"notifications/initialized"}
        {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"snapshot"}}
        {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"save_skill","arguments":{"name":"regretted","text":"# No"}}}
        {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":3}}
        {"jsonrpc":"2.0","id":"alive","method":"ping"}
        {"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":"skills"}}
        """;

    String answers = new Shell(home).typing(lines).run("mcp", "--app", Agent.SHOP.toString()).ok();

    assertThat(answers.lines().map(line -> Json.parse(line).path("id").asText()))
        .containsExactlyInAnyOrder("1", "2", "4", "alive")
        .containsSubsequence("alive", "2", "4");
    assertThat(answers).doesNotContain("regretted");
  }
}
