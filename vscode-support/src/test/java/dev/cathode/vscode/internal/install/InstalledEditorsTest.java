package dev.cathode.vscode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.install.Packed;
import dev.cathode.internal.support.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstalledEditorsTest {
  private Path temp;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    temp = folder.toRealPath();
  }

  private Editor find(Path given) {
    Map<String, String> environment = Map.of("PATH", temp.resolve("usr/bin").toString());
    Machine machine = new Machine(Platform.LINUX, "x64", temp, environment, line -> {});
    return new Editors(Settings.from(Map.of(), Map.of()), machine).find(null, given);
  }

  private Editor find(String given) {
    return find(temp.resolve(given));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "VSCode-linux-x64",
        "VSCode-linux-x64/code",
        "VSCode-linux-x64/bin/code",
        "usr/bin/code"
      })
  void findsTheLinuxAppBehindItsWrapper(String given) throws IOException {
    Layouts.linux("1.99.3").link("usr/bin/code", "../../VSCode-linux-x64/bin/code").writeTo(temp);
    Path root = temp.resolve("VSCode-linux-x64");

    Editor editor = find(given);

    assertThat(editor).hasToString("Visual Studio Code 1.99.3").isEqualTo(find(Path.of("code")));
    assertThat(editor.kind()).isEqualTo(Editor.Kind.DESKTOP);
    assertThat(editor.executable()).isEqualTo(root.resolve("code"));
  }

  @ParameterizedTest
  @CsvSource({
    "Code.exe, ''",
    "bin/code.cmd, ''",
    "Code.exe, 0a1b2c3d4e/",
    "bin/code.cmd, 0a1b2c3d4e/"
  })
  void findsTheWindowsApp(String given, String versionFolder) throws IOException {
    Layouts.windows("1.114.0", versionFolder).writeTo(temp);

    assertThat(find(given).executable()).isEqualTo(temp.resolve("Code.exe"));
    assertThat(find(given).appRoot()).isEqualTo(temp.resolve(versionFolder + "resources/app"));
  }

  @ParameterizedTest
  @CsvSource({
    "Visual Studio Code.app, Electron",
    "Visual Studio Code.app/Contents/MacOS/Code, Code",
    "usr/bin/code, Code"
  })
  void findsTheMacApp(String given, String executable) throws IOException {
    Layouts.mac("1.114.0", executable)
        .link("usr/bin/code", "../../Visual Studio Code.app/Contents/Resources/app/bin/code")
        .writeTo(temp);

    assertThat(find(given).executable())
        .isEqualTo(temp.resolve("Visual Studio Code.app/Contents/MacOS/" + executable));
  }

  @Test
  void givesAForkItsOwnNameAndTheVersionOfVsCode() throws IOException {
    Layouts.app("resources/app", "2.4.1")
        .file(
            "resources/app/product.json",
            """
            {"nameLong": "Fork", "applicationName": "fork", "vscodeVersion": "1.105.1"}
            """)
        .program("fork")
        .program("bin/fork")
        .writeTo(temp);

    assertThat(find("bin/fork")).hasToString("Fork 1.105.1");
    assertThat(find("bin/fork").executable()).isEqualTo(temp.resolve("fork"));
  }

  @ParameterizedTest
  @CsvSource({
    "opt/bin/code-server, opt, opt/lib/node",
    "env/bin/code-server, env/share/code-server, env/bin/node",
    "usr/bin/code-server, usr/lib/code-server, usr/lib/code-server/lib/node"
  })
  void startsCodeServerWithItsOwnNode(String wrapper, String root, String node) throws IOException {
    Layouts.codeServer(root, "1.114.0").program(wrapper).program(node).writeTo(temp);

    Editor editor = find(wrapper);

    assertThat(editor.kind()).isEqualTo(Editor.Kind.CODE_SERVER);
    assertThat(editor.node()).contains(temp.resolve(node));
    assertThat(editor.appRoot()).isEqualTo(temp.resolve(root).resolve("lib/vscode"));
  }

  @Test
  void takesNodeFromPathForACodeServerFromNpm() throws IOException {
    Layouts.codeServer("npm/lib/node_modules/code-server", "1.139.1")
        .link("npm/bin/code-server", "../lib/node_modules/code-server/out/node/entry.js")
        .writeTo(temp);
    assertThatThrownBy(() -> find("npm/bin/code-server")).hasMessageContaining("needs Node.js");

    new Packed().program("usr/bin/node").writeTo(temp);
    assertThat(find("npm/bin/code-server").node()).contains(temp.resolve("usr/bin/node"));
  }

  @ParameterizedTest
  @CsvSource({
    "usr/bin/other, is not VS Code",
    "usr, is not VS Code",
    "missing, There is no executable"
  })
  void explainsWhatIsNoEditor(String given, String message) throws IOException {
    Layouts.codeServer("usr/lib/code-server", "1.114.0").program("usr/bin/other").writeTo(temp);

    assertThatThrownBy(() -> find(given))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining(message);
  }
}
