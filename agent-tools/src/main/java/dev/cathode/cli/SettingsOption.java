package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.config.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Cathode's settings, as any subcommand takes them. */
final class SettingsOption {
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "-D",
      paramLabel = "KEY=VALUE",
      order = 90,
      description = "One of Cathode's settings, such as -Dcathode.timeout.action=30s.")
  private Map<String, String> given = new LinkedHashMap<>();

  Settings settings() {
    try {
      Settings settings = Settings.fromSystem();
      for (Map.Entry<String, String> setting : given.entrySet()) {
        settings = settings.with(setting.getKey(), setting.getValue());
      }
      return settings;
    } catch (CathodeException e) {
      throw refuse(String.valueOf(e.getMessage()));
    }
  }

  ParameterException refuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
