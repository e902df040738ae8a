package dev.cathode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ElectronRuntimeTest {
  private final Mirror mirror = new Mirror();
  private final Map<String, String> environment = new HashMap<>();
  private Path temp;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    temp = folder.toRealPath();
    environment.put("CATHODE_CACHE", temp.resolve("cache").toString());
    environment.put("ELECTRON_MIRROR", mirror.url() + "/");
  }

  @AfterEach
  void stop() {
    mirror.close();
  }

  private ElectronRuntime runtime(Platform platform, String arch) {
    return new ElectronRuntime(
        Settings.from(Map.of(), environment),
        new Machine(platform, arch, temp, environment, line -> {}));
  }

  private ElectronRuntime runtime() {
    return runtime(Platform.LINUX, "x64");
  }

  private void publish(String folder, String build, String executable) throws IOException {
    byte[] zip = new Packed().program(executable).as(Archive.ZIP);
    String name = "electron-v" + build + ".zip";
    String sums =
        "%s *%s.sig\r\n%s *%s\r\n".formatted("0".repeat(64), name, Packed.sha256(zip), name);
    mirror.on(folder + "/SHASUMS256.txt", Mirror.content(sums));
    mirror.on(folder + "/" + name, Mirror.content(zip));
  }

  private Packed app() {
    return new Packed()
        .file("packages/app/main.js", "")
        .file("node_modules/electron/package.json", "{\"version\": \"38.1.0\"}");
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX, x64, linux-x64, electron",
    "LINUX, arm, linux-armv7l, electron",
    "MAC, arm64, darwin-arm64, Electron.app/Contents/MacOS/Electron",
    "WINDOWS, x64, win32-x64, electron.exe"
  })
  void downloadsTheDefaultVersionOnce(
      Platform platform, String arch, String target, String executable) throws IOException {
    publish("/v41.1.0", "41.1.0-" + target, executable);

    Path first = runtime(platform, arch).find();

    assertThat(first)
        .isExecutable()
        .startsWith(temp.resolve("cache/electron"))
        .endsWith(Path.of(executable));
    assertThat(runtime(platform, arch).find(temp)).isEqualTo(first);
    assertThat(mirror.requests()).hasSize(2);
  }

  @Test
  void takesTheMirrorAndVersionOfTheSettings() throws IOException {
    environment.put("CATHODE_ELECTRON_MIRROR", mirror.url() + "/ours");
    environment.put("CATHODE_ELECTRON_VERSION", "v42.0.0-beta.1");
    environment.put("ELECTRON_CUSTOM_DIR", "{{ version }}");
    publish("/ours/42.0.0-beta.1", "42.0.0-beta.1-linux-x64", "electron");

    assertThat(runtime().find())
        .isEqualTo(temp.resolve("cache/electron/42.0.0-beta.1-linux-x64/electron"));
  }

  @Test
  void prefersTheNamedExecutableAndThenTheAppsOwn() throws IOException {
    app().program("node_modules/electron/dist/electron").program("named").writeTo(temp);
    Path main = temp.resolve("packages/app/main.js");
    assertThat(runtime().find(main)).isEqualTo(temp.resolve("node_modules/electron/dist/electron"));

    environment.put("CATHODE_ELECTRON", temp.resolve("named").toString());
    assertThat(runtime().find(main)).isEqualTo(temp.resolve("named"));
    assertThat(mirror.requests()).isEmpty();
  }

  @Test
  void downloadsTheAppsOwnVersionWhereNpmLeftOutTheBinary() throws IOException {
    app().writeTo(temp);
    publish("/v38.1.0", "38.1.0-linux-x64", "electron");

    assertThat(runtime().find(temp.resolve("packages/app")))
        .isEqualTo(temp.resolve("cache/electron/38.1.0-linux-x64/electron"));
  }

  @Test
  void givesTheRemedyForAMissingRuntime() {
    assertThatThrownBy(runtime()::find)
        .isInstanceOf(LaunchException.class)
        .hasMessageContainingAll(
            "Electron 41.1.0 is not in", "HTTP 404", "cathode.electron.mirror", "npm install");
  }

  @Test
  void downloadsNothingThatHasNoChecksum() throws IOException {
    publish("/v41.1.0", "41.1.0-linux-arm64", "electron");

    assertThatThrownBy(runtime()::find)
        .hasMessageContaining("no checksum for electron-v41.1.0-linux-x64.zip");
    assertThat(mirror.requests()).hasSize(1);
  }

  @Test
  void cachesNoArchiveThatHoldsNoElectron() throws IOException {
    publish("/v41.1.0", "41.1.0-linux-x64", "something-else");

    assertThatThrownBy(runtime()::find).hasMessageContaining("holds no electron");
    assertThat(Folders.in(temp.resolve("cache/electron"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "CATHODE_ELECTRON_VERSION, 41, is not an Electron version",
    "CATHODE_ELECTRON_VERSION, ../41.1.0, is not an Electron version",
    "CATHODE_ELECTRON, no-such-electron, cathode.electron names no runtime",
    "CATHODE_ELECTRON_MIRROR, localhost/electron, write an address",
    "ELECTRON_MIRROR, localhost/electron, ELECTRON_MIRROR"
  })
  void explainsABadSetting(String variable, String value, String message) {
    environment.put(variable, value);

    assertThatThrownBy(() -> runtime().find())
        .isInstanceOf(CathodeException.class)
        .hasMessageContaining(message);
  }
}
