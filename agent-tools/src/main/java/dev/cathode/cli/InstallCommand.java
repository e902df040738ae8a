package dev.cathode.cli;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.internal.install.Machine;
import dev.cathode.vscode.internal.install.Editors;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = "Fetch Electron or VS Code into the cache, and print the executable's path.")
final class InstallCommand implements Runnable {
  /** What can be installed. */
  enum Product {
    ELECTRON,
    VSCODE
  }

  private final Console console;

  @Parameters(index = "0", paramLabel = "electron|vscode", description = "The runtime.")
  private Product product = Product.ELECTRON;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "VERSION",
      description = "Such as 41.1.0, or stable, insiders or 1.99. Default: what tests would use.")
  private @Nullable String version;

  @Mixin private SettingsOption option = new SettingsOption();

  InstallCommand(Console console) {
    this.console = console;
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // On Java 22 to 24 a redirected output gets the bar too.
  public void run() {
    Settings settings = option.settings();
    Path executable;
    try (ProgressBar bar = new ProgressBar(console.err(), System.console() != null)) {
      Machine machine = Machine.current().withMeter(bar::println, bar);
      executable =
          product == Product.VSCODE
              ? new Editors(settings, machine).find(version, null).executable()
              : version == null
                  ? new ElectronRuntime(settings, machine).find()
                  : new ElectronRuntime(settings, machine).release(version);
    }
    console.out().println(executable);
  }
}
