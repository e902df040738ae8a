package dev.cathode.app;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.process.Display;
import dev.cathode.internal.support.Platform;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The switches that make an app fit for testing on this machine. */
final class ChromiumSwitches {
  private static final Logger LOG = LoggerFactory.getLogger(ChromiumSwitches.class);
  private static final long SMALL_SHARED_MEMORY = 512L << 20;

  private static final Pattern URL = Pattern.compile("^[A-Za-z][^\\s:]+:");

  private ChromiumSwitches() {}

  static List<String> of(
      Display display,
      boolean headless,
      Map<String, String> environment,
      long freeSharedMemory,
      Settings settings,
      Timeline timeline) {
    List<String> switches =
        new ArrayList<>(
            List.of(
                // A window behind another would otherwise stop drawing and slow its timers.
                "--disable-backgrounding-occluded-windows",
                "--disable-renderer-backgrounding",
                "--disable-background-timer-throttling",
                // Input before a page's first paint would otherwise be dropped without a word.
                "--allow-pre-commit-input"));
    boolean linux = Platform.current() == Platform.LINUX;
    if (!settings.get(Setting.SANDBOX) || (linux && isRoot())) {
      String note =
          "Chromium's sandbox is off, "
              + (settings.get(Setting.SANDBOX)
                  ? "since it cannot run as root."
                  : "as cathode.sandbox asks.");
      LOG.info(note);
      timeline.log("cathode", LogLine.Level.INFO, note);
      switches.add("--no-sandbox");
    }
    if (linux) {
      if (display.isVirtual() || !Files.exists(Path.of("/dev/dri"))) {
        switches.add("--disable-gpu");
      }
      if (!headless && environment.getOrDefault("WAYLAND_DISPLAY", "").isBlank()) {
        switches.add("--ozone-platform=x11");
      }
      if (freeSharedMemory < SMALL_SHARED_MEMORY) {
        switches.add("--disable-dev-shm-usage");
      }
    }
    return switches;
  }

  /**
   * Puts the switches after the user's arguments, which so keep their places. But Chromium reads no
   * switch after {@code --}, and on Windows Electron exits if one follows a URL.
   */
  static List<String> among(List<String> arguments, List<String> switches, Platform platform) {
    List<String> read = arguments.stream().takeWhile(argument -> !argument.equals("--")).toList();
    boolean first = platform == Platform.WINDOWS && read.stream().anyMatch(URL.asPredicate());
    List<String> all = new ArrayList<>(arguments);
    all.addAll(first ? 0 : read.size(), switches);
    return all;
  }

  private static boolean isRoot() {
    try {
      return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    } catch (IOException e) {
      throw new LaunchException("Cannot tell which user this is: " + e, e);
    }
  }
}
