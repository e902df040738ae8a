package dev.cathode.junit;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
    PropertiesFile file = new PropertiesFile();
    for (String key : keys(file)) {
      parameter.apply(key).ifPresent(value -> given.put(key, file.mend(key, value)));
    }
    return Settings.from(given, System.getenv());
  }

  /** Only some settings, for work that a mistake in another must not stop. */
  static Settings only(Function<String, Optional<String>> parameter, Setting<?>... wanted) {
    Map<String, String> given = new HashMap<>();
    PropertiesFile file = new PropertiesFile();
    for (Setting<?> setting : wanted) {
      parameter
          .apply(setting.key())
          .filter(value -> !value.isBlank())
          .map(value -> file.mend(setting.key(), value))
          .or(() -> Optional.ofNullable(System.getenv(setting.variable())))
          .ifPresent(value -> given.put(setting.key(), value));
    }
    return Settings.from(given, Map.of());
  }

  /** An extension cannot list the parameters, so misspelt keys are looked for at their sources. */
  private static Set<String> keys(PropertiesFile file) {
    Set<String> keys = new TreeSet<>(Setting.all().keySet());
    keys.addAll(System.getProperties().stringPropertyNames());
    keys.addAll(file.keys());
    keys.removeIf(key -> !Settings.isMeantForCathode(key));
    return keys;
  }
}
