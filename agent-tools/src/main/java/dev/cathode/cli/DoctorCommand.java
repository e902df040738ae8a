package dev.cathode.cli;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    description =
        "Check the display, libraries, runtimes and a debugging address, and say what to do.")
final class DoctorCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--attach",
      paramLabel = "ADDRESS",
      description = "Also check this debugging address. Default: CATHODE_ATTACH.")
  private @Nullable String attach;

  @Mixin private SettingsOption option = new SettingsOption();

  DoctorCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = option.settings();
    boolean healthy = true;
    for (Checks.Check check :
        new Checks(settings)
            .all(Optional.ofNullable(attach).or(() -> settings.find(Setting.ATTACH)))) {
      Checks.Finding finding = check.finding();
      healthy &= finding.level() != Checks.Level.PROBLEM;
      console
          .out()
          .printf(
              "%-8s%-11s%s%n",
              finding.level().name().toLowerCase(Locale.ROOT),
              check.name(),
              finding.text().strip().replace("\n", "\n" + " ".repeat(19)));
    }
    return healthy ? 0 : Cathode.FAILED;
  }
}
