package dev.cathode.vscode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Archive;
import dev.cathode.internal.install.Folders;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.install.Mirror;
import dev.cathode.internal.install.Packed;
import dev.cathode.internal.support.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which editor a version stands for, and when the download service is asked. */
class EditorChoiceTest {
  private final Mirror mirror = new Mirror();
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> console = new ArrayList<>();
  private Path cache;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cache = folder.toRealPath();
    environment.put("CATHODE_CACHE", cache.toString());
    environment.put("CATHODE_VSCODE_MIRROR", mirror.url());
    mirror.on(
        "/api/releases/stable", Mirror.content("[\"1.123.0\", \"1.99.3\", \"1.99.2\", \"1.9.1\"]"));
    mirror.on("/api/releases/insider", Mirror.content("[\"1.124.0-insider\"]"));
  }

  @AfterEach
  void stop() {
    mirror.close();
  }

  private Editors editors(Platform platform, String arch) {
    return new Editors(
        Settings.from(Map.of(), environment),
        new Machine(platform, arch, cache, environment, console::add));
  }

  private Editor find(@Nullable String version) {
    return editors(Platform.LINUX, "x64").find(version, null);
  }

  private void publish(String path, byte[] archive, String sha256) {
    mirror.on("/files" + path, Mirror.content(archive));
    mirror.on(
        path,
        exchange -> {
          exchange.getResponseHeaders().add("x-sha256", sha256);
          Mirror.redirect(exchange, "/files" + path);
        });
  }

  private void publish(String path, Packed content) throws IOException {
    byte[] archive = content.as(path.contains("linux") ? Archive.TAR_GZ : Archive.ZIP);
    publish(path, archive, Packed.sha256(archive));
  }

  private void publishStable(String version) throws IOException {
    publish("/" + version + "/linux-x64/stable", Layouts.linux(version));
  }

  private void cacheDesktop(String version) throws IOException {
    Layouts.linux(version).writeTo(cache.resolve("vscode/" + version + "-linux-x64"));
  }

  private void cacheCodeServer(String name, String version) throws IOException {
    Layouts.codeServer("share/code-server", version)
        .program("bin/code-server")
        .program("bin/node")
        .writeTo(cache.resolve("code-server/" + name));
  }

  private void letADayPass(String quality) throws IOException {
    Path note = cache.resolve("vscode/." + quality + "-linux-x64.json");
    String entry = LastCheck.stillValidIn(note).orElseThrow().entry();
    LastCheck.of(Path.of(entry), Duration.ZERO, "").saveIn(note);
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX, x64, linux-x64, VSCode-linux-x64/code",
    "LINUX, arm, linux-armhf, VSCode-linux-x64/code",
    "MAC, x64, darwin, Visual Studio Code.app/Contents/MacOS/Code",
    "MAC, arm64, darwin-arm64, Visual Studio Code.app/Contents/MacOS/Code",
    "WINDOWS, x64, win32-x64-archive, Code.exe",
    "WINDOWS, arm64, win32-arm64-archive, Code.exe"
  })
  void downloadsEachPlatformsBuildOnce(
      Platform platform, String arch, String name, String executable) throws IOException {
    publish(
        "/1.123.0/" + name + "/stable",
        switch (platform) {
          case LINUX -> Layouts.linux("1.123.0");
          case MAC -> Layouts.mac("1.123.0", "Code");
          case WINDOWS -> Layouts.windows("1.123.0", "");
        });

    Editor editor = editors(platform, arch).find("stable", null);

    assertThat(editor.executable()).isExecutable().startsWith(cache).endsWith(Path.of(executable));
    mirror.requests().clear();
    for (String again : List.of("stable", "", "1.123", "1.123.0")) {
      assertThat(editors(platform, arch).find(again, null)).isEqualTo(editor);
    }
    assertThat(mirror.requests()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1.99, 1.99.3", "1.99.2, 1.99.2", "1.9, 1.9.1"})
  void downloadsTheNewestReleaseThatFits(String wanted, String release) throws IOException {
    cacheDesktop("1.98.0");
    publishStable(release);

    assertThat(find(wanted).version()).hasToString(release);
  }

  @Test
  void takesACachedDesktopBuildAndThenACachedCodeServer() throws IOException {
    cacheCodeServer("4.99.4", "1.99.3");
    assertThat(find("1.99").kind()).isEqualTo(Editor.Kind.CODE_SERVER);

    cacheDesktop("1.99.2");
    assertThat(find("1.99").kind()).isEqualTo(Editor.Kind.DESKTOP);
    assertThat(find("1.99.3").kind()).isEqualTo(Editor.Kind.CODE_SERVER);
    assertThat(mirror.requests()).isEmpty();
  }

  @Test
  void takesTheStrongestRequest() throws IOException {
    cacheCodeServer("4.114.0", "1.114.0");
    for (String version : List.of("1.1.0", "1.2.0", "1.3.0", "1.4.0")) {
      cacheDesktop(version);
    }
    assertThat(find(null).version()).hasToString("1.114.0");

    environment.put("CATHODE_VSCODE_VERSION", "1.1");
    assertThat(find(null).version()).hasToString("1.1.0");

    environment.put("CATHODE_VSCODE", find("1.2").executable().toString());
    assertThat(find(null).version()).hasToString("1.2.0");
    assertThat(find("1.3").version()).hasToString("1.3.0");
    assertThat(editors(Platform.LINUX, "x64").find("1.3", find("1.4").executable()).version())
        .hasToString("1.4.0");
  }

  @Test
  void movesToANewStableAfterADay() throws IOException {
    publishStable("1.123.0");
    publishStable("1.124.0");
    find("stable");
    mirror.on("/api/releases/stable", Mirror.content("[\"1.124.0\", \"1.123.0\"]"));
    assertThat(find("stable").version()).hasToString("1.123.0");

    letADayPass("stable");

    assertThat(find("stable").version()).hasToString("1.124.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"format\": 1, \"ent",
        "{\"format\": 1, \"validUntilMillis\": 9000000000000}",
        "null"
      })
  void checksAgainWhenItsNoteIsDamaged(String note) throws IOException {
    cacheDesktop("1.123.0");
    Files.writeString(cache.resolve("vscode/.stable-linux-x64.json"), note);

    assertThat(find("stable").version()).hasToString("1.123.0");
  }

  @Test
  void usesTheNewestCachedStableWhenOfflineAndSaysSo() throws IOException {
    cacheDesktop("1.99.3");
    cacheDesktop("1.110.0");
    mirror.on("/api/releases/stable", Mirror.status(503));

    assertThat(find("stable").version()).hasToString("1.110.0");
    assertThat(console)
        .singleElement()
        .asString()
        .contains("1.110.0, the newest in the cache", "HTTP 503");

    mirror.requests().clear();
    assertThat(find("stable").version()).hasToString("1.110.0");
    assertThat(mirror.requests()).isEmpty();
  }

  @Test
  void followsDailyInsidersBuildsAndKeepsThree() throws IOException {
    cacheDesktop("1.123.0");
    for (int day = 1; day <= 4; day++) {
      publish(
          "/1.124.0-insider/linux-x64/insider",
          Layouts.linux("1.124.0-insider")
              .file("VSCode-linux-x64/resources/app/day", "day " + day));
      assertThat(find("insiders").appRoot().resolve("day")).hasContent("day " + day);
      letADayPass("insider");
    }

    assertThat(Folders.in(cache.resolve("vscode")))
        .hasSize(4)
        .contains(cache.resolve("vscode/1.123.0-linux-x64"));
    assertThatThrownBy(() -> find("1.124")).hasMessageContaining("no such release");
  }

  @ParameterizedTest
  @CsvSource({"0, sent no x-sha256", "64, as published"})
  void cachesNothingThatIsNotVerified(int digits, String message) throws IOException {
    publish(
        "/1.99.3/linux-x64/stable", Layouts.linux("1.99.3").as(Archive.TAR_GZ), "0".repeat(digits));

    assertThatThrownBy(() -> find("1.99.3")).hasMessageContaining(message);
    assertThat(Folders.in(cache.resolve("vscode"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "latest, 'Write stable, insiders'",
    "../1.99, is not a VS Code version",
    "1.500, 'Its newest are [1.123.0'",
    "1.500.0, HTTP 404",
    "stable, cathode.vscode.mirror"
  })
  void explainsAVersionThatCannotBeHad(String version, String message) {
    assertThatThrownBy(() -> find(version))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining(message);
  }

  @Test
  void showsASignInPageThatCameInPlaceOfTheReleases() {
    mirror.on("/api/releases/stable", Mirror.content("<html>Please sign in</html>"));

    assertThatThrownBy(() -> find("stable")).hasMessageContaining("Please sign in");
  }
}
