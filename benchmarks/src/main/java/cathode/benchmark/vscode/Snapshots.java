package cathode.benchmark.vscode;

import static cathode.benchmark.measure.Work.millis;
import static org.assertj.core.api.Assertions.assertThat;

import cathode.benchmark.measure.Jvm;
import cathode.benchmark.measure.Race;
import cathode.benchmark.measure.Table;
import dev.cathode.cli.Cathode;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The agent tools on one workbench: over MCP beside Playwright MCP, and as one-shot commands. */
public final class Snapshots {
  private Snapshots() {}

  private record Server(McpSyncClient client, String prefix) implements AutoCloseable {
    static Server start(List<String> command, String prefix) {
      ServerParameters server =
          ServerParameters.builder(command.get(0)).args(command.subList(1, command.size())).build();
      McpSyncClient client =
          McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
              .requestTimeout(Duration.ofMinutes(1))
              .build();
      client.initialize();
      return new Server(client, prefix);
    }

    String call(String tool, Map<String, Object> arguments) {
      McpSchema.CallToolResult result =
          client.callTool(
              McpSchema.CallToolRequest.builder(prefix + tool).arguments(arguments).build());
      assertThat(result.isError()).as("%s", result).isNotEqualTo(true);
      return ((McpSchema.TextContent) result.content().get(0)).text();
    }

    String snapshot() {
      String outline = call("snapshot", Map.of());
      assertThat(outline).contains("bravo.txt", "Greet");
      return outline;
    }

    @Override
    public void close() {
      client.closeGracefully();
    }
  }

  public static void measure() throws Exception {
    try (Counter.Open open = Counter.Open.launch()) {
      CathodeEditor editor = new CathodeEditor(open.editor().workbench());
      editor.quickOpen("alpha.txt");
      editor.palette(Counter.OPEN_FORM);
      editor.greet("guest");
      Table table =
          new Table(
              "Agent tools on the workbench", "Measure", "Cathode", "Playwright MCP", "Ratio");
      overMcp(table, open.address());
      Jvm once = cathode("snapshot", open.address());
      table.row(
          "A snapshot as a command of its own, ms",
          Race.medians(List.of(once), 3, (jvm, round) -> jvm.millis()),
          "",
          "");
    }
  }

  private static void overMcp(Table table, String address) throws Exception {
    List<String> playwright =
        List.of(
            "node",
            "peers/node_modules/@playwright/mcp/cli.js",
            "--output-dir=target/playwright-mcp",
            "--cdp-endpoint=http://" + address);
    try (Server ours = Server.start(cathode("mcp", address).command(), "");
        Server peers = Server.start(playwright, "browser_")) {
      List<Server> servers = List.of(ours, peers);
      row(
          table,
          "Snapshot, ms",
          Race.medians(servers, 15, (server, round) -> millis(server::snapshot)));
      row(
          table,
          "Snapshot, characters",
          Race.medians(servers, 1, (server, round) -> server.snapshot().length()));
    }
  }

  private static void row(Table table, String name, List<Double> figures) {
    table.row(name, figures, figures.get(1) / figures.get(0));
  }

  private static Jvm cathode(String command, String address) {
    return new Jvm(
        List.of("-Dcathode.tools.home=target/tools-home"),
        Cathode.class,
        List.of(command, "--attach", address));
  }
}
