package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class UnappliedLanguageTest {
  @Test
  void aPackThatTheEditorDoesNotTakeIsReported(@TempDir Path pack) throws IOException {
    Fixtures.extension(
        pack,
        "french",
        """
        "contributes": {"localizations": [
          {"languageId": "fr", "translations": [{"id": "vscode", "path": "missing.json"}]}]}""");
    VsCodeOptions options = VsCodeOptions.defaults().withExtensions(pack).withLocale("fr");

    assertThatThrownBy(() -> VsCode.launch(options).close())
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("shows the language \"en\", not \"fr\"");
  }
}
