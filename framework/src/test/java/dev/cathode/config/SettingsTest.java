package dev.cathode.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private static Settings given(String key, String value) {
    return Settings.from(Map.of(key, value), Map.of());
  }

  @Test
  void aParameterBeatsAVariableWhichBeatsTheDefault() {
    Map<String, String> environment =
        Map.of("CATHODE_TIMEOUT_ACTION", "2s", "CATHODE_SANDBOX", "off");
    Settings settings =
        Settings.from(Map.of("cathode.timeout.action", "3s", "cathode.sandbox", " "), environment);
    assertThat(settings.get(Setting.ACTION_TIMEOUT)).hasSeconds(3);
    assertThat(settings.get(Setting.SANDBOX)).isFalse();
    assertThat(settings.get(Setting.LAUNCH_TIMEOUT)).hasSeconds(60);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30s", "30000", "30 S ", "0.5m", "30000ms"})
  void readsDurationsAsPeopleTypeThem(String text) {
    assertThat(given("cathode.timeout.action", text).get(Setting.ACTION_TIMEOUT)).hasSeconds(30);
  }

  @ParameterizedTest
  @ValueSource(strings = {"soon", "-1", "0", "1,5s", "1.5", "30.000"})
  void namesTheSettingWhoseValueIsWrong(String text) {
    assertThatThrownBy(() -> given("cathode.timeout.action", text))
        .hasMessageContainingAll("cathode.timeout.action", text);
  }

  @Test
  void refusesAPathThatWouldNameAnotherFolderThanWasMeant() {
    assertThatThrownBy(() -> given("cathode.reports", "\"my reports\""))
        .hasMessageContainingAll("cathode.reports", "without quotes");
    assertThatThrownBy(() -> given("cathode.reports", "target\reports"))
        .hasMessageContainingAll("cathode.reports", "backslash");
  }

  @Test
  void aMisspeltKeyNamesTheNearest() {
    assertThatThrownBy(() -> given("cathode.timout.action", "1s"))
        .hasMessageContaining("Did you mean cathode.timeout.action?");
    assertThatThrownBy(() -> given("catode.sandbox", "off"))
        .hasMessageContaining("Did you mean cathode.sandbox?");
    assertThat(given("selenide.browser", "firefox")).isEqualTo(Settings.from(Map.of(), Map.of()));
    assertThatThrownBy(() -> Settings.from(Map.of(), Map.of("CATHODE_SANBOX", "off")))
        .hasMessageContaining("CATHODE_SANDBOX");
  }

  @Test
  void theManualHasEverySetting() throws IOException {
    String manual = Files.readString(Path.of("../docs/settings.md"));
    assertThat(Setting.all().keySet())
        .allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));
  }
}
