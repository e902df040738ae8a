package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Chooses the Electron that runs an unpackaged app. */
public final class ElectronRuntime {
  private final Settings settings;
  private final Machine machine;

  public ElectronRuntime(Settings settings, Machine machine) {
    this.settings = settings;
    this.machine = machine;
  }

  /**
   * The executable for an app's folder or main script: {@code cathode.electron}, else the app's own
   * {@code node_modules/electron}, else {@code cathode.electron.version} from the cache.
   *
   * @throws LaunchException if it is missing and cannot be downloaded
   */
  public static Path forApp(Path app, Settings settings) {
    return new ElectronRuntime(settings, Machine.current()).find(app);
  }

  /** The same where there is no app. */
  public static Path standalone(Settings settings) {
    return new ElectronRuntime(settings, Machine.current()).find();
  }

  Path find(Path app) {
    return named().or(() -> packageOf(app).map(this::ofPackage)).orElseGet(this::find);
  }

  public Path find() {
    return named().orElseGet(() -> release(settings.get(Setting.ELECTRON_VERSION)));
  }

  private Optional<Path> named() {
    try {
      return settings.find(Setting.ELECTRON).map(path -> Executables.resolve(path, machine));
    } catch (LaunchException e) {
      throw new LaunchException(Setting.ELECTRON + " names no runtime. " + e.getMessage(), e);
    }
  }

  /** Node.js searches upwards from the real path. */
  private static Optional<Path> packageOf(Path app) {
    return Folders.upFrom(Folders.real(app))
        .map(folder -> folder.resolve("node_modules/electron"))
        .filter(folder -> Files.isRegularFile(folder.resolve("package.json")))
        .findFirst();
  }

  /** A package whose install script has not run holds no binary, but still tells the version. */
  private Path ofPackage(Path npmPackage) {
    Path executable =
        machine
            .variable("ELECTRON_OVERRIDE_DIST_PATH")
            .map(Path::of)
            .orElse(npmPackage.resolve("dist"))
            .resolve(ElectronReleases.executableName(machine));
    return Files.exists(executable)
        ? Executables.resolve(executable, machine)
        : release(Json.readUserFile(npmPackage.resolve("package.json")).path("version").asText());
  }

  /** The executable of an official build, which is downloaded unless it is in the cache. */
  public Path release(String version) {
    return new ElectronReleases(settings, machine).executable(version);
  }
}
