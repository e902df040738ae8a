package dev.cathode.vscode.internal.dom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.internal.install.EditorVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorsTest {
  private static final EditorVersion VERSION = EditorVersion.parse("1.114");

  @ParameterizedTest
  @CsvSource({"1.37, old", "1.99.3, middle", "1.100, middle", "1.123, new", "1.139, new"})
  void takesTheEntryForTheNewestVersionReached(String version, String css) {
    JsonNode entry = Json.parse("{\"1.123\": \"new\", \"1.0\": \"old\", \"1.99\": \"middle\"}");

    assertThat(Selectors.choose(entry, EditorVersion.parse(version))).isEqualTo(css);
  }

  @Test
  void optionsWinOverTheFileAndTheFileOverTheTable(@TempDir Path folder) throws IOException {
    Path file =
        Fixtures.write(
            folder.resolve("s.json"),
            "\uFEFF{\"webview.frame\": \"a\", // why\r\n\"webview.content\": \"b\",}");
    Selectors selectors =
        Selectors.of(
            VERSION,
            Settings.fromSystem().with("cathode.vscode.selectors", file.toString()),
            Map.of("webview.content", "c"));

    assertThat(selectors.part("webview")).containsEntry("frame", "a").containsEntry("content", "c");
    assertThat(selectors.css("workbench.root")).isEqualTo(".monaco-workbench");
  }

  @Test
  void aMisspeltKeyNamesTheNearest() {
    assertThatThrownBy(
            () -> Selectors.of(VERSION, Settings.fromSystem(), Map.of("webview.fram", "a")))
        .hasMessageContaining("Did you mean webview.frame?");
  }

  @Test
  void aBlankSelectorIsRefused() {
    assertThatThrownBy(
            () -> Selectors.of(VERSION, Settings.fromSystem(), Map.of("webview.frame", " ")))
        .hasMessageContaining("webview.frame is blank");
  }
}
