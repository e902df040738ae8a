package dev.cathode.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatProfileTest {
  private static final String SELECTORS =
      "\"composer\": \"#c\", \"turn\": \".t\", \"busy\": \".b\", \"answer\": \".答\"";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileAsEditorsSaveIt(String encoding) throws IOException {
    String json =
        "\uFEFF{\r\n// mine\r\n\"formatVersion\": 1, \"selectors\": {" + SELECTORS + ",},}\r\n";
    Path file = Files.write(folder.resolve("chat.json"), json.getBytes(encoding));

    assertThat(ChatProfile.read(file).selector(ChatPart.ANSWER)).contains(".答");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"selectors": {%s}}                                     | "formatVersion" is missing
          {"formatVersion": 2, "selectors": {%s}}                 | "formatVersion" is 2, and must be 1
          {"formatVersion": 1, "selector": {%s}}                  | Did you mean "selectors"?
          {"formatVersion": 1, "selectors": {%s, "newchat": "a"}} | Did you mean "newChat"?
          {"formatVersion": 1, "selectors": {%s, "stop": ["a"]}}  | wrong value at "selectors.stop"
          {"formatVersion": 1, "selectors": {"composer": "a"}}    | no selector for "turn"
          {"formatVersion": 1                                     | not valid JSON at line 1
          """)
  void saysWhatIsWrongWithAFile(String json, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("chat.json"), json.replace("%s", SELECTORS));

    assertThatThrownBy(() -> ChatProfile.read(file)).hasMessageContainingAll("chat.json", message);
  }
}
