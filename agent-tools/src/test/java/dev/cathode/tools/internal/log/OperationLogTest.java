package dev.cathode.tools.internal.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.internal.support.Json;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperationLogTest {
  /** What version 1 writes. A change that this test notices needs a new version. */
  private static final String VERSION_1 =
      """
      {"formatVersion":1,"subject":{"kind":"APP","address":"/shop","args":[],"variables":[],"extensions":[],"workspace":"","userSettings":[]}}
      {"time":"2025-01-01T00:00:00Z","millis":1,"tool":"press","arguments":{"key":"ControlOrMeta+Shift+P"},"result":{"ok":true},"code":["page.reload();"],"output":[]}
      """;

  private static final Subject SHOP =
      new Subject(Subject.Kind.APP, "/shop", List.of(), List.of(), List.of(), "", List.of());

  private final Timeline timeline = new Timeline();
  @TempDir private Path folder;

  private String write(Subject subject, String tool, String arguments, String result, String code)
      throws IOException {
    new OperationLog(folder, subject, timeline)
        .append(
            new Operation(
                "2025-01-01T00:00:00Z",
                1,
                tool,
                Json.parse(arguments),
                Json.parse(result),
                List.of(code),
                List.of()));
    return Files.readString(folder.resolve(OperationLog.FILE));
  }

  private OperationLog.Contents read(String text) throws IOException {
    return OperationLog.read(Files.writeString(folder.resolve("edited.jsonl"), text));
  }

  @Test
  void writesAndReadsVersionOne() throws IOException {
    assertThat(
            write(
                SHOP,
                "press",
                "{\"key\":\"ControlOrMeta+Shift+P\"}",
                "{\"ok\":true}",
                "page.reload();"))
        .isEqualTo(VERSION_1);
    assertThat(read("\uFEFF" + VERSION_1.replace("\n", "\r\n\r\n")))
        .isEqualTo(OperationLog.read(folder));
  }

  @Test
  void refusesWhatItCannotRead() {
    assertThatThrownBy(() -> read(VERSION_1.replace("Version\":1", "Version\":2")))
        .hasMessageContaining("\"formatVersion\" 1");
    assertThatThrownBy(() -> read(VERSION_1 + "{\"time\":")).hasMessageContaining("Line 3");
    assertThatThrownBy(() -> read(VERSION_1 + "{}")).hasMessageContaining("Line 3");
    assertThatThrownBy(() -> read(VERSION_1 + "null")).hasMessageContaining("Line 3");
    assertThatThrownBy(() -> read("")).hasMessageContaining("is empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          navigate | {"url": "http://ada:horse@localhost/"}                  | null
          navigate | {"url": "http://localhost/?a=1&access_token=horse#top"} | null
          fill     | {"ref": "e1", "value": "horse"}                         | null
          cdp      | {"params": {"headers": {"Authorization": "Basic horse"}}} | null
          cdp      | {}                                   | {"cookies": [{"name": "sid", "value": "horse-1234", "domain": "a"}]}
          evaluate | {"script": "document.cookie"}        | "sid=horse"
          evaluate | {"script": "localStorage.authToken"} | "horse"
          evaluate | {"script": "JSON.stringify(state)"}  | "{\\"apiKey\\":\\"horse\\"}"
          evaluate | {"script": "state"}                  | [{"user": {"password": "horse"}}]
          snapshot | {}                                   | "- textbox \\"Access token\\" [focused] [ref=e1]: horse"
          """)
  void leavesOutWhatIsNamedAsASecret(String tool, String arguments, String data)
      throws IOException {
    assertThat(write(SHOP, tool, arguments, "{\"data\":" + data + "}", ""))
        .contains("[hidden]")
        .doesNotContain("horse");
  }

  @Test
  void aCommonWordAsPasswordLeavesTheCodeWhole() throws IOException {
    timeline.hide("page");

    assertThat(write(SHOP, "press", "{}", "{}", "page.getByText(\"page\").click();"))
        .contains("page.getByText(\\\"[hidden]\\\").click();");
  }

  @Test
  void aTargetsSecretsBecomeVariablesOfTheTest() throws IOException {
    Subject editor =
        new Subject(
            Subject.Kind.VSCODE,
            "",
            List.of("--token=a horse"),
            List.of("MODE"),
            List.of(),
            "",
            List.of("my.apiKey=b horse", "my.size=3"));

    assertThat(write(editor, "reload", "{}", "{}", "page.reload();")).doesNotContain("horse");
    OperationLog.Contents log = OperationLog.read(folder);
    TestExport test = new TestExport(log.subject(), log.operations(), Optional.empty());
    String source = test.source("SomeTest");
    assertThat(source)
        .contains("\"my.apiKey=${env.MY_APIKEY}\", \"my.size=3\"", "MODE=${env.MODE}");
    assertThat(String.join("\n", test.advice(source)))
        .contains("asserts nothing", "MY_APIKEY, MODE", "[hidden]");
  }
}
