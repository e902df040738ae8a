package dev.cathode.config;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.WebAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values of the settings, immutable. Strongest first: {@link #with}, a configuration parameter,
 * an environment variable, the default. A blank value counts as none.
 */
public final class Settings {
  private static final int TYPO_DISTANCE = 2;

  private final Map<String, String> given;

  private Settings(Map<String, String> given) {
    this.given = given;
  }

  /** From the JVM's system properties and environment. */
  public static Settings fromSystem() {
    Map<String, String> parameters = new HashMap<>();
    Properties properties = System.getProperties();
    properties.stringPropertyNames().forEach(k -> parameters.put(k, properties.getProperty(k)));
    return from(parameters, System.getenv());
  }

  /**
   * From the given parameters and variables, of which only Cathode's are read.
   *
   * @throws CathodeException if a key is misspelt or a value cannot be read
   */
  public static Settings from(Map<String, String> parameters, Map<String, String> environment) {
    Settings settings = new Settings(Map.of());
    for (Map.Entry<String, String> variable : environment.entrySet()) {
      Optional<Setting<?>> setting = settingOfVariable(variable.getKey());
      if (setting.isPresent()) {
        settings = settings.with(setting.get().key(), variable.getValue());
      }
    }
    for (Map.Entry<String, String> parameter : parameters.entrySet()) {
      // A project's Maven property for Cathode's own version reaches the tests when set with -D.
      if (isMeantForCathode(parameter.getKey()) && !parameter.getKey().equals("cathode.version")) {
        settings = settings.with(parameter.getKey(), parameter.getValue());
      }
    }
    return settings;
  }

  /** Whether a parameter's key has Cathode's prefix, or is a setting's but for a slip in that. */
  public static boolean isMeantForCathode(String key) {
    return key.startsWith("cathode.")
        || (Setting.all().containsKey("cathode" + key.substring(Math.max(0, key.indexOf('.'))))
            && Phrases.distance("cathode", key.substring(0, key.indexOf('.'))) <= TYPO_DISTANCE);
  }

  /** Others may use the prefix too, so only a near miss counts as a mistake. */
  private static Optional<Setting<?>> settingOfVariable(String name) {
    if (!name.startsWith("CATHODE_")) {
      return Optional.empty();
    }
    Setting<?> nearest =
        Collections.min(
            Setting.all().values(),
            Comparator.comparingInt(setting -> Phrases.distance(name, setting.variable())));
    if (nearest.variable().equals(name)) {
      return Optional.of(nearest);
    }
    if (Phrases.distance(name, nearest.variable()) <= TYPO_DISTANCE) {
      throw unknown(name, nearest.variable());
    }
    return Optional.empty();
  }

  /** A copy with one setting changed, such as {@code with("cathode.timeout.action", "30s")}. */
  public Settings with(String key, String value) {
    Setting<?> setting = Setting.all().get(key);
    if (setting == null) {
      throw unknown(key, Phrases.byLikeness(key, Setting.all().keySet()).get(0));
    }
    if (value.isBlank()) {
      return this;
    }
    setting.parse(value.strip());
    Map<String, String> changed = new HashMap<>(given);
    changed.put(key, value.strip());
    return new Settings(changed);
  }

  /** The value of a setting that has a default. */
  public <T> T get(Setting<T> setting) {
    return find(setting).orElseThrow(() -> new CathodeException(setting + " is not set"));
  }

  /** The value, if one is given or there is a default. */
  public <T> Optional<T> find(Setting<T> setting) {
    return text(setting).map(setting::parse);
  }

  /** Every setting that has a value, as text, by key. Passwords in addresses are left out. */
  public Map<String, String> inForce() {
    Map<String, String> values = new TreeMap<>();
    Setting.all()
        .forEach(
            (key, setting) -> text(setting).ifPresent(v -> values.put(key, WebAddress.redact(v))));
    return values;
  }

  private Optional<String> text(Setting<?> setting) {
    return Optional.ofNullable(given.get(setting.key())).or(setting::defaultText);
  }

  private static CathodeException unknown(String name, String nearest) {
    return new CathodeException("There is no setting " + name + ". Did you mean " + nearest + "?");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings && given.equals(settings.given);
  }

  @Override
  public int hashCode() {
    return given.hashCode();
  }
}
