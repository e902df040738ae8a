package dev.cathode.vscode;

import dev.cathode.timeline.LogLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The extensions and workspaces under {@code src/test/fixtures}. */
public final class Fixtures {
  private Fixtures() {}

  public static Path path(String name) {
    return Path.of("src/test/fixtures", name).toAbsolutePath();
  }

  /** Writes a file, with its folders. */
  public static Path write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  /** Writes a {@code package.json} with the needed fields and more, and gives its folder. */
  public static Path extension(Path folder, String name, String moreFields) throws IOException {
    write(
        folder.resolve("package.json"),
        "{\"name\": \"%s\", \"publisher\": \"test\", \"version\": \"1.0.0\", \"engines\": {\"vscode\": \"^1.90.0\"}%s}"
            .formatted(name, moreFields.isEmpty() ? "" : ", " + moreFields));
    return folder;
  }

  /** The first group of the first line in the editor's log that has the pattern. */
  public static Optional<String> logged(VsCode editor, String pattern) {
    return editor.timeline().entries().stream()
        .filter(LogLine.class::isInstance)
        .flatMap(line -> Pattern.compile(pattern).matcher(((LogLine) line).text()).results())
        .map(found -> found.group(1))
        .findFirst();
  }

  /** Has the extension host start a process that leaves both its session and its parent. */
  public static ProcessHandle startDaemon(Workbench workbench) {
    String script =
        "require('child_process').spawnSync('sh', ['-c', 'sleep 600 >&- 2>&- & echo $!'], { detached: true }).stdout";
    return ProcessHandle.of(
            workbench.extensionHost().evaluate(Long.class, "Number(" + script + ")"))
        .orElseThrow();
  }

  /** Packs an extension's folder as {@code vsce} does. */
  public static Path vsix(Path extension, Path file) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
        Stream<Path> files = Files.walk(extension)) {
      for (Path entry : files.filter(Files::isRegularFile).toList()) {
        zip.putNextEntry(
            new ZipEntry("extension/" + extension.relativize(entry).toString().replace('\\', '/')));
        Files.copy(entry, zip);
      }
    }
    return file;
  }
}
