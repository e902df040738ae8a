package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppFolderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-8        | \uFEFF{"main": "start.js"}           | start.js does not exist
          windows-1252 | {"author": "é", "main": "start.js"}  | start.js does not exist
          UTF-8        | {"main": "start.js",}                | no comment or trailing comma
          UTF-8        | {"main": "start.js"} // the entry    | no comment or trailing comma
          UTF-16       | {"main": "start.js"}                 | save it as JSON in UTF-8
          """)
  void readsTheManifestsThatElectronReadsAndNoOthers(
      Charset charset, String manifest, String message, @TempDir Path app) throws IOException {
    Files.writeString(app.resolve("package.json"), manifest, charset);

    assertThatThrownBy(() -> AppFolder.checkMainScript(app)).hasMessageContaining(message);
  }
}
