package dev.cathode.vscode.internal.launch;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Platform;
import dev.cathode.vscode.internal.profile.Profile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The variables that keep an editor inside its profile. */
final class EditorEnvironment {
  /** What a surrounding VS Code or code-server sets, and what would lead back to the real home. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "VSCODE_.*|CODE_SERVER_.*|(HASHED_)?PASSWORD|XDG_(CONFIG|DATA|CACHE|STATE)_HOME");

  /** A socket's path may have 103 bytes, and the name of one of VS Code's takes 53 of them. */
  private static final int LONGEST_SOCKET_FOLDER = 50;

  private EditorEnvironment() {}

  /** Refuses a folder for sockets with which the editor would die of "listen EINVAL". */
  static void requireRoomForSockets(Map<String, String> given) {
    for (String name : List.of("TMPDIR", "XDG_RUNTIME_DIR")) {
      int length = given.getOrDefault(name, "").getBytes(StandardCharsets.UTF_8).length;
      if (length > LONGEST_SOCKET_FOLDER) {
        throw new LaunchException(
            "%s is %d bytes long, and the editor's sockets fit only into a folder of at most %d. Shorten it, or leave it to Cathode."
                .formatted(name, length, LONGEST_SOCKET_FOLDER));
      }
    }
  }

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
