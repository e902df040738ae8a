package dev.cathode.vscode.internal.launch;

import dev.cathode.internal.support.Platform;
import dev.cathode.vscode.internal.profile.Profile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The variables that keep an editor inside its profile. */
final class EditorEnvironment {
  /** What a surrounding VS Code or code-server sets, and what would lead back to the real home. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "VSCODE_.*|CODE_SERVER_.*|(HASHED_)?PASSWORD|XDG_(CONFIG|DATA|CACHE|STATE)_HOME");

  private EditorEnvironment() {}

  static boolean isInherited(String name) {
    return !NOT_INHERITED.matcher(name).matches();
  }

  /** The variables to set, given the JVM's. */
  static Map<String, String> of(Profile profile, Map<String, String> inherited) {
    String home = profile.home().toString();
    String temp = profile.temp().toString();
    if (Platform.current() == Platform.WINDOWS) {
      Path appData = profile.home().resolve("AppData");
      return Map.of(
          "USERPROFILE",
          home,
          "APPDATA",
          appData.resolve("Roaming").toString(),
          "LOCALAPPDATA",
          appData.resolve("Local").toString(),
          "TEMP",
          temp,
          "TMP",
          temp);
    }
    Map<String, String> variables = new HashMap<>(Map.of("HOME", home, "TMPDIR", temp));
    if (!inherited.containsKey("WAYLAND_DISPLAY")) {
      variables.put("XDG_RUNTIME_DIR", temp);
    }
    if (inherited.containsKey("DISPLAY") && !inherited.containsKey("XAUTHORITY")) {
      variables.put("XAUTHORITY", inherited.getOrDefault("HOME", "") + "/.Xauthority");
    }
    return variables;
  }
}
