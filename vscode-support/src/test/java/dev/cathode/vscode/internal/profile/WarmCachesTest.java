package dev.cathode.vscode.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.Cache;
import dev.cathode.internal.install.Machine;
import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.install.EditorVersion;
import dev.cathode.vscode.internal.install.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmCachesTest {
  private static final String CODE = "CachedData/abc/chrome/js/1_0";
  private static final String OWN_RESPONSE = "browser/Cache/Cache_Data/1_0";

  @TempDir Path temp;

  private Profile profile() throws IOException {
    return Profile.prepare(
        Files.createTempDirectory(temp, "profile"),
        new Profile.Content(List.of(), Map.of(), null, null, "en"),
        warning -> {});
  }

  private WarmCaches caches(String commit, Profile profile) {
    EditorVersion version = EditorVersion.parse("1.114.0");
    Product product = new Product("Code", "Code", "code", ".vscode", commit, version);
    Editor editor = new Editor(Editor.Kind.DESKTOP, temp, version, temp, product, Optional.empty());
    Settings settings =
        Settings.fromSystem().with("cathode.cache", temp.resolve("cache").toString());
    return new WarmCaches(new Cache(settings, Machine.current()), editor, temp, profile);
  }

  private void quit(String commit, int compiledBytes) throws IOException {
    Profile used = profile();
    Path data = used.userData();
    Fixtures.write(data.resolve(CODE), "x".repeat(compiledBytes));
    Fixtures.write(
        data.resolve(OWN_RESPONSE), "1/0/http://cathode.localhost/stable-a/static/out/a.js");
    Fixtures.write(data.resolve("browser/Cache/Cache_Data/2_0"), "1/0/https://api.invalid/me");
    Fixtures.write(data.resolve("browser/IndexedDB/state"), "secret");
    Fixtures.write(data.resolve("User/globalStorage/state.vscdb"), "secret");
    Fixtures.write(
        data.resolve("CachedProfilesData/__default__profile__/extensions.user.cache"), "");
    caches(commit, used).save();
  }

  private List<Path> filesAtStart(String commit) throws IOException {
    Profile fresh = profile();
    caches(commit, fresh).load();
    try (Stream<Path> files = Files.walk(fresh.userData())) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.endsWith("settings.json"))
          .map(fresh.userData()::relativize)
          .toList();
    }
  }

  @Test
  void theSameBuildGetsCompiledCodeAndNoState() throws IOException {
    quit("abc", 2 << 20);

    assertThat(filesAtStart("abc")).containsExactlyInAnyOrder(Path.of(CODE), Path.of(OWN_RESPONSE));
    assertThat(filesAtStart("other")).isEmpty();
  }

  @Test
  void anEditorThatQuitBeforeItHadCompiledLeavesTheJobToTheNext() throws IOException {
    quit("abc", 10);
    assertThat(filesAtStart("abc")).isEmpty();

    quit("abc", 2 << 20);
    assertThat(filesAtStart("abc")).contains(Path.of(CODE));
  }

  @Test
  void oldBuildsMakeRoom() throws IOException {
    for (int build = 0; build < 8; build++) {
      quit("build" + build, 2 << 20);
    }

    assertThat(temp.resolve("cache/warm-v1").toFile().listFiles(file -> file.isDirectory()))
        .hasSize(6);
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyCostsTime() throws IOException {
    Fixtures.write(temp.resolve("cache"), "a file");

    quit("abc", 2 << 20);

    assertThat(filesAtStart("abc")).isEmpty();
  }
}
