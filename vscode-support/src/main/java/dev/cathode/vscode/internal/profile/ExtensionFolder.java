package dev.cathode.vscode.internal.profile;

import dev.cathode.LaunchException;
import dev.cathode.internal.install.Archive;
import dev.cathode.internal.process.NativeText;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.internal.files.NativeNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The editor's extensions folder. Its index lists an extension where it lies, so a folder is
 * neither copied nor linked, and loads in the same way on the desktop and in code-server.
 */
final class ExtensionFolder {
  private static final String INDEX = "extensions.json";

  private final Path folder;
  private final Map<String, Manifest> installed = new LinkedHashMap<>();

  ExtensionFolder(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  Manifest install(Path given) throws IOException {
    Manifest manifest = Manifest.read(Files.isDirectory(given) ? given : unpack(given), given);
    Manifest other = installed.put(manifest.id(), manifest);
    if (other != null) {
      throw new LaunchException(
          "The extension " + manifest.id() + " is given twice, the second time as " + given);
    }
    return manifest;
  }

  private Path unpack(Path vsix) throws IOException {
    if (!Files.exists(vsix)) {
      throw new LaunchException(
          "The extension "
              + vsix
              + " does not exist. Name a folder with a package.json or a .vsix file; relative paths start at "
              + NativeText.workingFolder()
              + ".");
    }
    if (!vsix.toString().toLowerCase(Locale.ROOT).endsWith(".vsix")) {
      throw new LaunchException("The extension " + vsix + " is neither a folder nor a .vsix file");
    }
    Path target = folder.resolveSibling("vsix").resolve(String.valueOf(installed.size()));
    Archive.ZIP.unpack(vsix, Files.createDirectories(target));
    return target.resolve("extension");
  }

  Collection<Manifest> installed() {
    return installed.values();
  }

  void writeIndex() throws IOException {
    List<Map<String, Object>> index = new ArrayList<>();
    for (Manifest manifest : installed.values()) {
      String path = NativeNames.spell(manifest.folder()).replace(File.separatorChar, '/');
      index.add(
          Map.of(
              "identifier", Map.of("id", manifest.id()),
              "version", manifest.json().path("version").asText(),
              "location",
                  Map.of(
                      "$mid",
                      1,
                      "scheme",
                      "file",
                      "path",
                      path.startsWith("/") ? path : "/" + path)));
    }
    Files.writeString(folder.resolve(INDEX), Json.write(index));
  }
}
