package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Electron's official builds, from the cache or else from GitHub or a mirror of it. */
final class ElectronReleases {
  private static final String OFFICIAL = "https://github.com/electron/electron/releases/download/";
  private static final Pattern VERSION = Pattern.compile("v?(\\d+\\.\\d+\\.\\d+(?:-[\\w.]+)?)");

  private final Settings settings;
  private final Machine machine;

  ElectronReleases(Settings settings, Machine machine) {
    this.settings = settings;
    this.machine = machine;
  }

  static String executableName(Machine machine) {
    return switch (machine.platform()) {
      case LINUX -> "electron";
      case MAC -> "Electron.app/Contents/MacOS/Electron";
      case WINDOWS -> "electron.exe";
    };
  }

  Path executable(String wanted) {
    Matcher match = VERSION.matcher(wanted);
    if (!match.matches()) {
      throw new LaunchException(
          Phrases.quote(wanted)
              + " is not an Electron version. Write a whole one, such as 41.1.0.");
    }
    String version = match.group(1);
    Cache cache = new Cache(settings, machine);
    Path entry = cache.shelf("electron").resolve(version + "-" + machine.target());
    try {
      cache.ensure(entry, scratch -> download(version, scratch));
    } catch (LaunchException e) {
      throw new LaunchException(
          """
          Electron %s is not in %s and could not be installed.
          %s
          Check the version, name a mirror with %s or a proxy with %s, run npm install in the \
          app's folder, or name an Electron executable with %s."""
              .formatted(
                  version,
                  entry,
                  e.getMessage(),
                  Setting.ELECTRON_MIRROR,
                  Setting.PROXY,
                  Setting.ELECTRON),
          e);
    }
    Path executable = entry.resolve(executableName(machine));
    if (!Files.isRegularFile(executable)) {
      throw new LaunchException(
          executable + " is missing. Delete " + entry + " to have it downloaded again.");
    }
    return executable;
  }

  private Path download(String version, Path scratch) throws IOException {
    String arch = machine.arch().equals("arm") ? "armv7l" : machine.arch();
    String name = "electron-v%s-%s-%s.zip".formatted(version, machine.os(), arch);
    URI release = releaseFolder(version);
    Downloader downloader = new Downloader(settings, machine);
    URI sums = WebAddress.below(release, "SHASUMS256.txt");
    Matcher sum =
        Pattern.compile("(?m)^(\\p{XDigit}{64}) [ *]" + Pattern.quote(name) + "$")
            .matcher(downloader.text(sums));
    if (!sum.find()) {
      throw new LaunchException(WebAddress.redact(sums) + " has no checksum for " + name + ".");
    }
    Download archive =
        new Download(
            "Electron " + version, WebAddress.below(release, name), sum.group(1), Archive.ZIP);
    Path folder = downloader.unpack(archive, scratch);
    if (!Files.isRegularFile(folder.resolve(executableName(machine)))) {
      throw new LaunchException(name + " holds no " + executableName(machine) + ".");
    }
    return folder;
  }

  /** Honours the variables that Electron's own installer reads. */
  private URI releaseFolder(String version) {
    String folder =
        machine
            .variable("ELECTRON_CUSTOM_DIR", "npm_config_electron_custom_dir")
            .map(template -> template.replace("{{ version }}", version))
            .orElse("v" + version);
    String inherited =
        machine.variable("ELECTRON_MIRROR", "npm_config_electron_mirror").orElse(OFFICIAL);
    try {
      return WebAddress.below(
          settings.find(Setting.ELECTRON_MIRROR).orElseGet(() -> WebAddress.parse(inherited)),
          folder);
    } catch (IllegalArgumentException e) {
      throw new LaunchException(
          "ELECTRON_MIRROR and ELECTRON_CUSTOM_DIR make no address: "
              + WebAddress.redact(String.valueOf(e.getMessage())));
    }
  }
}
