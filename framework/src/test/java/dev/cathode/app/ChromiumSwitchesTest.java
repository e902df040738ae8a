package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.internal.support.Platform;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChromiumSwitchesTest {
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
}
