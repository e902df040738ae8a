package dev.cathode.vscode.internal.launch;

import dev.cathode.LaunchException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The user's arguments, less those that would undo the private profile. */
public final class EditorArgs {
  private static final Set<String> PROFILE = Set.of("--user-data-dir", "--extensions-dir");
  private static final Set<String> ACCESS =
      Set.of("--auth", "--bind-addr", "--host", "--port", "--socket", "--config", "--cert");

  /** Those that code-server knows. It refuses any other, so the others go to its window. */
  private static final Set<String> SERVER =
      Set.of(
          "--log",
          "--verbose",
          "--enable-proposed-api",
          "--builtin-extensions-dir",
          "--app-name",
          "--link-protection-trusted-domains",
          "--disable-file-downloads",
          "--disable-file-uploads");

  private final List<String> all = new ArrayList<>();
  private final List<String> server = new ArrayList<>();
  private final List<String> window = new ArrayList<>();
  private String locale = "en";

  public EditorArgs(List<String> args) {
    String option = "";
    for (String arg : args) {
      option = arg.startsWith("-") ? arg.replaceFirst("(?s)=.*", "") : option;
      refuseIfReserved(option);
      if (option.equals("--locale")) {
        locale = arg.replaceFirst("^--locale=?", "").replace('_', '-').toLowerCase(Locale.ROOT);
      } else if (!arg.equals("--disable-extensions")) {
        // That one would disable the bridge, and a private profile has nothing else to disable.
        all.add(arg);
        (SERVER.contains(option) ? server : window).add(arg);
      }
    }
  }

  private static void refuseIfReserved(String option) {
    if (PROFILE.contains(option)) {
      throw new LaunchException(
          option
              + " cannot be given: each launch has a private profile, which leaves yours unchanged and whose path is short enough for the editor's sockets (about 100 characters). To start from a profile, name it as the profile template.");
    }
    if (ACCESS.contains(option)) {
      throw new LaunchException(
          option
              + " cannot be given: code-server listens on loopback and admits only Cathode's window.");
    }
  }

  /** The display language, in lower case. */
  public String locale() {
    return locale;
  }

  List<String> forDesktop() {
    return all;
  }

  List<String> forServer() {
    return server;
  }

  List<String> forWindow() {
    return window;
  }
}
