package dev.cathode.app;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.install.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds a Chromium browser, and gives the switches that keep it quiet. */
final class Browser {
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

  private static final List<String> QUIET =
      List.of(
          "--no-first-run",
          "--no-default-browser-check",
          "--hide-crash-restore-bubble",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-quic",
          "--disable-popup-blocking",
          // The system's key store would ask for a password, with nobody there to give it.
          "--password-store=basic",
          "--use-mock-keychain",
          "--window-size=1280,900");

  private Browser() {}

  static Path find(Settings settings) {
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

  /** The user's arguments come after these, so that theirs win. */
  static List<String> arguments(List<String> own, boolean headless) {
    List<String> all = new ArrayList<>(QUIET);
    if (headless) {
      all.add("--headless");
    }
    all.addAll(own);
    if (own.stream().allMatch(argument -> argument.startsWith("-"))) {
      all.add("about:blank");
    }
    return all;
  }
}
