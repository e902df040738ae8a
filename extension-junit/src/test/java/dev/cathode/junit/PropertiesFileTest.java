package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

class PropertiesFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-8, données", "ISO-8859-1, données", "UTF-8, donn\\u00e9es"})
  void aValueKeepsItsLetters(Charset charset, String written) throws IOException {
    Settings settings = read("cathode.run = " + written, charset);

    assertThat(settings.get(Setting.RUN)).isEqualTo("données");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, cathode.timeout.acton=1s, Did you mean cathode.timeout.action?",
    "UTF-8, \uFEFFcathode.timeout.action=1s, byte order mark",
    "UTF-16LE, \uFEFFcathode.timeout.action = 1s, is in UTF-16",
    "UTF-16, cathode.timeout.action=1s, is in UTF-16"
  })
  void aKeyThatWouldBePassedOverIsNamed(Charset charset, String line, String message) {
    assertThatThrownBy(() -> read(line, charset)).hasMessageContaining(message);
  }

  private Settings read(String line, Charset charset) throws IOException {
    Files.writeString(folder.resolve("junit-platform.properties"), line + "\r\n", charset);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      thread.setContextClassLoader(loader);
      return Parameters.settings(
          LauncherDiscoveryRequestBuilder.request().build().getConfigurationParameters()::get);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
