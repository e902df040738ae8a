package dev.cathode.vscode.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
  @TempDir Path temp;

  private Profile prepare(Profile.Content content) {
    return Profile.prepare(temp.resolve("profile"), content, warning -> {});
  }

  private Profile withExtensions(Path... extensions) {
    return prepare(new Profile.Content(List.of(extensions), Map.of(), null, null, "en"));
  }

  @Test
  void settingsComeFromDefaultsThenTemplateThenFileThenOptions() throws IOException {
    Path stored =
        Fixtures.write(
            temp.resolve("template/User/settings.json"),
            "{\"files.autoSave\": \"afterDelay\", \"a\": 1, \"b\": 1, \"c\": 1}");
    Path file =
        Fixtures.write(
            temp.resolve("settings.json"), "\uFEFF{\r\n/* mine */ \"b\": 2, \"c\": 2,\r\n}");
    Profile profile =
        prepare(
            new Profile.Content(
                List.of(), Map.of("c", UserSetting.of(3)), file, temp.resolve("template"), "en"));

    assertThat(Json.toPlain(Json.readUserFile(profile.settings().user())))
        .asInstanceOf(InstanceOfAssertFactories.MAP)
        .containsAllEntriesOf(
            Map.of("update.mode", "none", "files.autoSave", "afterDelay", "a", 1, "b", 2, "c", 3));
    assertThat(stored).content().doesNotContain("update.mode");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a=true | true
      a = 2 | 2
      a=http://x/?b=c | "http://x/?b=c"
      a=1 2 | "1 2"
      a= | ""
      a="true" | "true"
      a=[1, {"b": null}] | [1,{"b":null}]
      probe.release=1.10 | "1.10"
      """)
  void readsValuesAsTheyAreTyped(String assignment, String json) {
    Map<String, UserSetting> settings = new HashMap<>();
    UserSetting.assign(assignment, settings);
    Profile profile =
        prepare(new Profile.Content(List.of(Fixtures.path("probe")), settings, null, null, "en"));

    assertThat(
            Json.readUserFile(profile.settings().user())
                .get(settings.keySet().iterator().next())
                .toString())
        .isEqualTo(json);
  }

  @Test
  void leavesChatOnForAnExtensionOfIt() throws IOException {
    Profile profile =
        withExtensions(
            Fixtures.extension(
                temp.resolve("e"), "e", "\"contributes\": {\"chatParticipants\": []}"));

    assertThat(profile.settings().user()).content().doesNotContain("chat.disableAIFeatures");
  }

  @Test
  void explainsBadExtensions() throws IOException {
    Path unbuilt =
        Fixtures.extension(temp.resolve("unbuilt"), "unbuilt", "\"main\": \"./out/extension\"");
    Path library =
        Fixtures.write(
            temp.resolve("library/package.json"), "{\"name\": \"a\", \"version\": \"1.0.0\"}");
    Path notZip = Fixtures.write(temp.resolve("a.vsix"), "<html>");

    assertThatThrownBy(() -> withExtensions(temp.resolve("nope")))
        .hasMessageContaining("nope does not exist");
    assertThatThrownBy(() -> withExtensions(temp)).hasMessageContaining("it has no package.json");
    assertThatThrownBy(() -> withExtensions(library))
        .hasMessageContaining("neither a folder nor a .vsix");
    assertThatThrownBy(() -> withExtensions(library.getParent()))
        .hasMessageContaining("no \"engines.vscode\"");
    assertThatThrownBy(() -> withExtensions(unbuilt))
        .hasMessageContainingAll("./out/extension", "Build the extension");
    assertThatThrownBy(() -> withExtensions(notZip))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("a.vsix");
    assertThatThrownBy(() -> withExtensions(Fixtures.path("probe"), Fixtures.path("probe")))
        .hasMessageContaining("cathode.probe is given twice");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF{%s}", "{/* mine */ %s}", "{%s,}"})
  void refusesAManifestThatVsCodeWouldPassOver(String form) throws IOException {
    String fields = "\"name\": \"a\", \"version\": \"1.0.0\", \"engines\": {\"vscode\": \"*\"}";
    Path file = Fixtures.write(temp.resolve("a/package.json"), form.replace("%s", fields));

    assertThatThrownBy(() -> withExtensions(file.getParent()))
        .hasMessageContainingAll("no byte order mark, comment or trailing comma", "line 1");
  }

  @Test
  void explainsBadTemplates() throws IOException {
    Profile.Content content =
        new Profile.Content(List.of(), Map.of(), null, temp.resolve("template"), "en");
    assertThatThrownBy(() -> prepare(content)).hasMessageContaining("is not a profile");

    Files.createDirectories(temp.resolve("template/User"));
    Fixtures.write(temp.resolve("template/cathode-profile.json"), "{\"format\": 2}");
    assertThatThrownBy(() -> prepare(content)).hasMessageContaining("format");
  }
}
