package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.config.Settings;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class VsCodeOptionsTest {
  private static final VsCodeOptions BASE =
      VsCodeOptions.defaults().withExtensions(Path.of("a")).withUserSettings("x=1");

  @Test
  void areEqualWhenTheyDescribeTheSameEditor() {
    VsCodeOptions same =
        VsCodeOptions.defaults()
            .withUserSettings("x=1")
            .withExtensions(Path.of("./a"))
            .withTimeline(new Timeline());

    assertThat(same).isEqualTo(BASE).hasSameHashCodeAs(BASE);
  }

  @Test
  void differInEachOptionAndLeaveTheOriginalAlone() {
    Path path = Path.of("b");
    List<VsCodeOptions> all =
        List.of(
            BASE,
            BASE.withExtensions(path),
            BASE.withWorkspace(path),
            BASE.withWorkspaceInPlace(path),
            BASE.withVersion("1.99"),
            BASE.withExecutable(path),
            BASE.withUserSetting("x", 2),
            BASE.withUserSettingsFile(path),
            BASE.withArgs("--verbose"),
            BASE.withEnv("A", "b"),
            BASE.withProfileTemplate(path),
            BASE.withLocale("de"),
            BASE.withSelector("a", "b"),
            BASE.withSettings(Settings.fromSystem()));

    assertThat(all).doesNotHaveDuplicates();
    assertThat(all.stream().map(options -> options.withArgs()).toList()).isEqualTo(all);
  }

  @Test
  void refuseASettingWithoutAValue() {
    assertThatThrownBy(() -> BASE.withUserSettings("editor.tabSize"))
        .hasMessageContaining("\"editor.tabSize\" is not key=value");
  }
}
