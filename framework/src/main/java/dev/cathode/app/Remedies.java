package dev.cathode.app;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What to do about an app that did not start, judged by what it printed. */
final class Remedies {
  private static final String SHORTER_PATH = "Use a shorter path for the profile, and for TMPDIR.";

  /** A socket's path has 107 bytes, of which Chromium adds up to 46. */
  private static final int LONGEST_TMPDIR = 61;

  private static final Map<Pattern, String> BY_OUTPUT =
      Map.of(
          Pattern.compile("SUID sandbox|No usable sandbox|setuid_sandbox|zygote_host_impl"),
          "Chromium's sandbox cannot start. Allow it (on Ubuntu 24.04: sudo sysctl -w"
              + " kernel.apparmor_restrict_unprivileged_userns=0), or make chrome-sandbox owned by root"
              + " with mode 4755, or switch it off with -Dcathode.sandbox=false.",
          Pattern.compile("error while loading shared libraries"),
          "A system library is missing. Electron needs GTK 3, NSS, ALSA, GBM and CUPS.",
          Pattern.compile("Missing X server|cannot open display|Authorization required"),
          "The display cannot be used. Unset DISPLAY, or set cathode.display=virtual, to get a virtual one.",
          Pattern.compile("listen EINVAL|Socket path too long"),
          "A socket's path is too long. " + SHORTER_PATH,
          Pattern.compile("Cannot start http server for devtools"),
          "The debugging port is in use. Choose another, or 0 for a free one.");

  private Remedies() {}

  /** Chromium aborts without a word when the single-instance lock's socket does not fit. */
  static Optional<String> forTemporaryFolder(String path) {
    return path.length() > LONGEST_TMPDIR
        ? Optional.of("TMPDIR may be too long to hold a socket. " + SHORTER_PATH)
        : Optional.empty();
  }

  static Optional<String> forOutput(String output) {
    return BY_OUTPUT.entrySet().stream()
        .filter(known -> known.getKey().matcher(output).find())
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
