package dev.cathode.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.json.McpJsonDefaults;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is refused before any app is started. */
class ArgumentsTest {
  @TempDir private Path home;

  @Test
  void everyToolHasAValidSchema() {
    assertThat(AgentTools.definitions())
        .allMatch(
            tool -> McpJsonDefaults.getSchemaValidator().validateSchema(tool.inputSchema()).valid())
        .map(ToolDefinition::name)
        .contains(
            "snapshot",
            "click",
            "fill",
            "select",
            "press",
            "scroll",
            "upload",
            "get_text",
            "wait",
            "screenshot",
            "evaluate",
            "navigate",
            "back",
            "forward",
            "page_info",
            "list_windows",
            "switch_window",
            "open_window",
            "vscode_command",
            "cdp");
  }

  @Test
  void noToolThatRunsAScriptIsCalledReadOnly() {
    assertThat(AgentTools.definitions())
        .filteredOn(ToolDefinition::readOnly)
        .map(ToolDefinition::name)
        .containsExactlyInAnyOrder(
            "snapshot", "get_text", "screenshot", "page_info", "list_windows", "skills");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          clik       | {}                                | Did you mean click?
          click      | {"ref":                           | Not valid JSON
          click      | [1]                               | must be a JSON object
          click      | {"selecter": "a"}                 | It takes selector,
          click      | {"ref": "Save"}                   | is not a ref
          click      | {"ref": "e1", "selector": "a"}    | not both
          click      | {"ref": null}                     | Name the element
          click      | {"ref": "e1", "button": "top"}    | one of left, right, middle
          click      | {"ref": "e1", "timeout_ms": -1}   | a whole number from 0
          fill       | {"ref": "e1"}                     | needs the argument text
          select     | {"ref": "e1", "values": "a"}      | an array of strings
          wait       | {}                                | Say what to wait for
          navigate   | {"url": "/cart"}                  | not a whole URL
          screenshot | {"ref": "e1", "full_page": true}  | not both
          skills     | {"name": "../helpers"}            | There is no note
          save_skill | {"name": "../a", "text": "b"}     | a name of up to 60
          snapshot   | {}                                | no-such-app
          """)
  void aMistakeIsAResultThatSaysWhatToDo(String tool, String json, String advice) {
    try (Agent agent = Agent.on(AppTarget.app(home.resolve("no-such-app")), home)) {
      ToolResult result = agent.tools().call(tool, json);

      assertThat(result.error()).contains(advice);
      assertThat(result.toJson()).startsWith("{\"ok\":false,\"data\":null,\"error\":");
      assertThat(agent.log()).contains("\"tool\":\"" + tool);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:3000/a, http://localhost:3000/a",
    "shop.invalid:8443, https://shop.invalid:8443",
    "shop.invalid/a?b=c:d, https://shop.invalid/a?b=c:d",
    "about:blank, about:blank"
  })
  void anAddressIsReadAsABrowserWould(String typed, String url) {
    assertThat(WindowTools.address(typed)).isEqualTo(url);
  }
}
