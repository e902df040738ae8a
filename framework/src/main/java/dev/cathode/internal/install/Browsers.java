package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds an installed Chromium browser. */
public final class Browsers {
  private static final List<String> NAMES =
      List.of(
          "chromium",
          "chromium-browser",
          "google-chrome",
          "google-chrome-stable",
          "chrome",
          "microsoft-edge",
          "msedge");

  /** Where macOS and Windows install them, which is not on PATH. */
  private static final List<String> PLACES =
      List.of(
          "/Applications/Chromium.app",
          "/Applications/Google Chrome.app",
          "C:/Program Files/Google/Chrome/Application/chrome.exe",
          "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe");

  private Browsers() {}

  /** {@code cathode.browser}, or else the first that is installed. */
  public static Path find(Settings settings) {
    Machine machine = Machine.current();
    return settings
        .find(Setting.BROWSER)
        .or(
            () ->
                NAMES.stream()
                    .flatMap(name -> Executables.onPath(name, machine).stream())
                    .findFirst())
        .or(() -> PLACES.stream().map(Path::of).filter(Files::exists).findFirst())
        .map(Executables::resolve)
        .orElseThrow(
            () ->
                new LaunchException(
                    "Found no browser: none of "
                        + String.join(", ", NAMES)
                        + " is on PATH. Install Chromium, or name one in "
                        + Setting.BROWSER
                        + "."));
  }
}
