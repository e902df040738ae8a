package dev.cathode.tools.internal.files;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Machine;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The folder in which the tools keep a user's things. Logins and logs are for that user alone. */
public final class Home {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT);

  private final Path root;

  public Home(Settings settings) {
    Machine machine = Machine.current();
    Path user = Path.of(machine.environment().getOrDefault("HOME", machine.home().toString()));
    root = settings.find(Setting.TOOLS_HOME).orElse(user.resolve(".cathode")).toAbsolutePath();
  }

  public Path browserProfile() {
    return privateFolder(root.resolve("browser-profile"));
  }

  public Path attachments() {
    return privateFolder(root.resolve("attached"));
  }

  public Path skills() {
    return root.resolve("skills");
  }

  public Path helpers() {
    return root.resolve("helpers.jsh");
  }

  public Path logs() {
    return root.resolve("logs");
  }

  /** A folder that does not exist yet, with a name that sorts by time. */
  public Path newLog() {
    return logs()
        .resolve(
            STAMP.format(LocalDateTime.now(ZoneId.systemDefault()))
                + "-"
                + ProcessHandle.current().pid());
  }

  /** Creates the folder, if it is missing, so that only this user can enter it. */
  public static Path privateFolder(Path folder) {
    try {
      return FileSystems.getDefault().supportedFileAttributeViews().contains("posix")
          ? Files.createDirectories(
              folder,
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
          : Files.createDirectories(folder);
    } catch (IOException e) {
      throw new CathodeException("Cannot create the folder " + folder + ": " + e, e);
    }
  }
}
