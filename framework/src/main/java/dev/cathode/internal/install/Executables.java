package dev.cathode.internal.install;

import com.dd.plist.NSDictionary;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.PropertyListParser;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.SAXException;

/** Turns what a user names as an app into the file to start. */
public final class Executables {
  private Executables() {}

  /**
   * The absolute path of the executable that a file, a name on PATH or a macOS bundle stands for.
   * Links are left as they are, since launchers such as snap go by the name they were called by.
   *
   * @throws LaunchException if there is none
   */
  public static Path resolve(Path given) {
    return resolve(given, Machine.current());
  }

  public static Path resolve(Path given, Machine machine) {
    boolean isName = given.getParent() == null && !given.isAbsolute();
    Path path = given.toAbsolutePath();
    if (isName && !Files.isRegularFile(path) && !isBundle(path)) {
      path = onPath(given.toString(), machine).orElse(path);
    }
    if (isBundle(path)) {
      path = ofBundle(path);
    }
    if (!Files.exists(path)) {
      throw new LaunchException(
          "There is no executable at " + path + (isName ? ", and no " + given + " on PATH." : "."));
    }
    if (Files.isDirectory(path)) {
      throw new LaunchException(
          path + " is a folder. Name the executable in it, or a macOS .app bundle.");
    }
    if (!Files.isExecutable(path)) {
      throw new LaunchException(
          path + " is not executable. If it is the right file, run: chmod +x '" + path + "'");
    }
    return path;
  }

  /** The first executable of this name on PATH. */
  public static Optional<Path> onPath(String name, Machine machine) {
    List<String> endings =
        machine.platform() == Platform.WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
    return Stream.of(machine.variable("PATH", "Path").orElse("").split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> endings.stream().map(ending -> new File(folder, name + ending)))
        .filter(file -> file.isFile() && file.canExecute())
        .map(file -> file.toPath().toAbsolutePath())
        .findFirst();
  }

  public static boolean isBundle(Path folder) {
    return Files.isRegularFile(folder.resolve("Contents/Info.plist"));
  }

  private static Path ofBundle(Path bundle) {
    Path plist = bundle.resolve("Contents/Info.plist");
    try {
      if (PropertyListParser.parse(Files.readAllBytes(plist)) instanceof NSDictionary entries
          && entries.containsKey("CFBundleExecutable")) {
        return bundle
            .resolve("Contents/MacOS")
            .resolve(entries.objectForKey("CFBundleExecutable").toString());
      }
    } catch (IOException
        | PropertyListFormatException
        | ParseException
        | ParserConfigurationException
        | SAXException e) {
      throw new LaunchException("Cannot read " + plist + ": " + e.getMessage(), e);
    }
    throw new LaunchException(
        plist + " has no CFBundleExecutable. Name the executable in Contents/MacOS instead.");
  }
}
