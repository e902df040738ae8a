package dev.cathode.vscode.internal.profile;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Platform;
import dev.cathode.vscode.internal.files.FolderCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A stored profile, in the layout of a desktop editor's user data folder. */
public final class ProfileTemplate {
  /** Where code-server's window keeps what a desktop editor has in its user data folder. */
  static final String BROWSER = "browser";

  /** What holds settings, state and secrets. Logs, caches, locks and open windows stay behind. */
  private static final List<String> KEPT =
      List.of(
          "User/settings.json",
          "User/keybindings.json",
          "User/chatLanguageModels.json",
          "User/mcp.json",
          "User/snippets",
          "User/globalStorage",
          "Local State",
          "machineid",
          "serve-web-key-half",
          BROWSER + "/Local Storage",
          BROWSER + "/IndexedDB");

  private static final String MARKER = "cathode-profile.json";
  private static final int FORMAT = 1;

  private ProfileTemplate() {}

  static void load(Path template, Path userData, Consumer<String> warnings) throws IOException {
    if (!Files.isDirectory(template.resolve("User"))) {
      throw new LaunchException(
          template
              + " is not a profile: it has no folder \"User\". Make one with VsCode.closeAndSaveProfile, or name a desktop editor's user data folder.");
    }
    Path marker = template.resolve(MARKER);
    if (Files.exists(marker) && Json.readUserFile(marker).path("format").asInt() != FORMAT) {
      throw new LaunchException(
          "The profile " + template + " is in a format that this version of Cathode does not read");
    }
    copy(template, userData, warnings);
  }

  /** Refuses a folder that saving would overwrite. */
  public static void requireUnused(Path template) {
    String[] content = template.toFile().list();
    if (Files.exists(template) && (content == null || content.length > 0)) {
      throw new CathodeException(
          "Cannot save the profile in " + template + ", which is not an empty folder");
    }
  }

  /** Stores the profile of an editor that has quit. */
  public static void save(Profile profile, Path template, Consumer<String> warnings) {
    try {
      Files.createDirectories(template.resolve("User"));
      if (Platform.current() != Platform.WINDOWS) {
        Files.setPosixFilePermissions(template, PosixFilePermissions.fromString("rwx------"));
      }
      copy(profile.userData(), template, warnings);
      Files.writeString(template.resolve(MARKER), Json.write(Map.of("format", FORMAT)));
    } catch (IOException e) {
      throw new CathodeException("Cannot save the profile in " + template + ": " + e, e);
    }
  }

  private static void copy(Path from, Path to, Consumer<String> warnings) throws IOException {
    Map<Path, Path> targets = new LinkedHashMap<>();
    KEPT.stream()
        .filter(name -> Files.exists(from.resolve(name)))
        .forEach(name -> targets.put(from.resolve(name), to.resolve(name)));
    new FolderCopy(warnings).copy(targets);
  }
}
