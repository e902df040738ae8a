package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads Cathode's settings from JUnit's configuration parameters. */
final class Parameters {
  private Parameters() {}

  /**
   * The settings, checked.
   *
   * @param parameter gives the value of a configuration parameter
   */
  static Settings settings(Function<String, Optional<String>> parameter) {
    Map<String, String> given = new HashMap<>();
    keys().forEach(key -> parameter.apply(key).ifPresent(value -> given.put(key, value)));
    return Settings.from(given, System.getenv());
  }

  /** Only some settings, for work that a mistake in another must not stop. */
  static Settings only(Function<String, Optional<String>> parameter, Setting<?>... wanted) {
    Map<String, String> given = new HashMap<>();
    for (Setting<?> setting : wanted) {
      parameter
          .apply(setting.key())
          .filter(value -> !value.isBlank())
          .or(() -> Optional.ofNullable(System.getenv(setting.variable())))
          .ifPresent(value -> given.put(setting.key(), value));
    }
    return Settings.from(given, Map.of());
  }

  /** An extension cannot list the parameters, so misspelt keys are looked for at their sources. */
  private static Set<String> keys() {
    Set<String> keys = new TreeSet<>(Setting.all().keySet());
    keys.addAll(System.getProperties().stringPropertyNames());
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try (InputStream file = loader.getResourceAsStream("junit-platform.properties")) {
      if (file != null) {
        Properties properties = new Properties();
        properties.load(file);
        keys.addAll(properties.stringPropertyNames());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A byte order mark, as JUnit reads it, would silently hide the first line's setting.
    keys.stream()
        .filter(key -> key.startsWith("\u00ef\u00bb\u00bfcathode."))
        .findFirst()
        .ifPresent(
            key -> {
              throw new CathodeException(
                  "junit-platform.properties starts with a byte order mark, so JUnit does not see %s. Save it without one."
                      .formatted(key.substring(3)));
            });
    keys.removeIf(key -> !Settings.isMeantForCathode(key));
    return keys;
  }
}
