package dev.cathode.vscode.internal.profile;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folders that one editor owns, laid out as VS Code's portable mode expects. */
public final class Profile {
  static final String SERVER_CODE = "server-code";

  private final Path root;
  private final SettingsFiles settings;
  private final List<Manifest> extensions = new ArrayList<>();

  /** What goes into a profile. */
  public record Content(
      List<Path> extensions,
      Map<String, UserSetting> settings,
      @Nullable Path settingsFile,
      @Nullable Path template,
      String locale) {}

  private Profile(Path root) {
    this.root = root;
    this.settings = new SettingsFiles(userData());
  }

  /** Fills an empty private folder. */
  public static Profile prepare(Path root, Content content, Consumer<String> warnings) {
    Profile profile = new Profile(root);
    try {
      profile.fill(content, warnings);
    } catch (IOException e) {
      throw new LaunchException("Cannot prepare the editor's profile in " + root + ": " + e, e);
    }
    return profile;
  }

  private void fill(Content content, Consumer<String> warnings) throws IOException {
    // Electron does not start on Windows unless the home has these two.
    Path appData = home().resolve("AppData");
    for (Path folder :
        List.of(userData(), temp(), appData.resolve("Roaming"), appData.resolve("Local"))) {
      Files.createDirectories(folder);
    }
    ExtensionFolder folder = new ExtensionFolder(extensionsFolder());
    for (Path extension : content.extensions()) {
      extensions.add(folder.install(extension));
    }
    folder.writeIndex();
    if (content.template() != null) {
      ProfileTemplate.load(content.template(), userData(), warnings);
    }
    if (Files.exists(settings.user())) {
      settings.add(settings.user());
    }
    if (content.settingsFile() != null) {
      settings.add(content.settingsFile());
    }
    settings.add(content.settings(), extensions);
    settings.write(extensions);
    LanguagePacks.register(content.locale(), extensions, userData());
  }

  public Path root() {
    return root;
  }

  public Path userData() {
    return root.resolve("user-data");
  }

  /** The user data of the window that shows code-server. */
  public Path browserData() {
    return userData().resolve(ProfileTemplate.BROWSER);
  }

  /** Where Node.js keeps code-server's compiled code. */
  public Path serverCode() {
    return userData().resolve(SERVER_CODE);
  }

  public Path extensionsFolder() {
    return root.resolve("extensions");
  }

  public Path home() {
    return root.resolve("home");
  }

  /** Its name is short because sockets go there. */
  public Path temp() {
    return root.resolve("t");
  }

  public SettingsFiles settings() {
    return settings;
  }

  public List<Manifest> extensions() {
    return List.copyOf(extensions);
  }
}
