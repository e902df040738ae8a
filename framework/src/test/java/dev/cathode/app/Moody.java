package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The app that misbehaves on request. */
final class Moody {
  static final Path APP = Path.of("src/test/resources/apps/moody").toAbsolutePath();

  private Moody() {}

  static LaunchOptions that(String mood) {
    return LaunchOptions.app(APP).withEnv("MOOD", mood);
  }

  static Path electron() {
    return ElectronRuntime.forApp(APP, Settings.fromSystem());
  }

  static Settings impatient(String timeout) {
    return Settings.fromSystem().with("cathode.timeout." + timeout, "2s");
  }

  static Path script(Path folder, String body) throws IOException {
    Path script =
        Files.writeString(
            Files.createTempFile(folder, "start", ".sh"), "#!/bin/sh\n" + body + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }
}
