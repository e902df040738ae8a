package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import dev.cathode.internal.process.Display;
import dev.cathode.internal.support.Platform;
import dev.cathode.timeline.Timeline;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChromiumSwitchesTest {
  private final Timeline timeline = new Timeline();

  @ParameterizedTest
  @CsvSource({
    "LINUX, --open todo://1, --open todo://1 --ours",
    "LINUX, a -- b, a --ours -- b",
    "WINDOWS, --open todo://1, --ours --open todo://1",
    "WINDOWS, C:\\a -- todo://1, C:\\a --ours -- todo://1"
  })
  void switchesGoWhereElectronReadsThem(Platform platform, String given, String line) {
    assertThat(ChromiumSwitches.among(List.of(given.split(" ", -1)), List.of("--ours"), platform))
        .containsExactly(line.split(" ", -1));
  }

  private List<String> switchesWith(long freeSharedMemory, Settings settings) {
    return ChromiumSwitches.of(
        Display.none(), false, Map.of(), freeSharedMemory, settings, timeline);
  }

  @Test
  void aContainersSmallSharedMemoryIsAvoided() {
    assertThat(switchesWith(64L << 20, Settings.fromSystem())).contains("--disable-dev-shm-usage");
    assertThat(switchesWith(2L << 30, Settings.fromSystem()))
        .doesNotContain("--disable-dev-shm-usage");
  }

  @Test
  void aSandboxThatIsOffIsLogged() {
    assertThat(switchesWith(0, Settings.fromSystem().with("cathode.sandbox", "false")))
        .contains("--no-sandbox");
    assertThat(Processes.logOf(timeline))
        .containsExactly("Chromium's sandbox is off, as cathode.sandbox asks.");
  }
}
