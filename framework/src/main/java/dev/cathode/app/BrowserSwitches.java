package dev.cathode.app;

import java.util.ArrayList;
import java.util.List;

/** The switches that keep a browser from asking questions and calling its maker. */
final class BrowserSwitches {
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

  private BrowserSwitches() {}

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
