package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.internal.output.OwnedFolder;
import dev.cathode.internal.support.FileNames;
import dev.cathode.internal.support.Json;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folder of one test's report, alone or as part of a run's. */
record TestFolder(Path path, @Nullable OwnedFolder owner) {
  static final String MARKDOWN = "report.md";
  static final String JSON = "report.json";
  static final String HTML = "report.html";
  static final String SCREENSHOT = "screenshot.png";

  private static final Map<String, String> EXTENSIONS =
      Map.of(
          "image/png", ".png",
          "image/jpeg", ".jpg",
          "image/gif", ".gif",
          "image/webp", ".webp",
          "video/webm", ".webm",
          "video/mp4", ".mp4",
          "application/json", ".json",
          "application/pdf", ".pdf",
          "application/zip", ".zip",
          "text/x-diff", ".diff");

  /** What writes a file's text. */
  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  static boolean isText(String mediaType) {
    return mediaType.matches("text/.*|.*[/+](json|xml|yaml|javascript)(;.*)?");
  }

  /** HTML and SVG are stored as text, so that opening one runs no script. */
  static String nameFor(int number, String name, String mediaType) {
    return number
        + "-"
        + FileNames.of(name)
        + EXTENSIONS.getOrDefault(mediaType, isText(mediaType) ? ".txt" : ".bin");
  }

  /** The path for a file that is about to be written. */
  Path file(String name) throws IOException {
    Path file = path.resolve(name);
    Files.createDirectories(path);
    if (owner != null) {
      owner.note(file);
    }
    return file;
  }

  void write(String name, byte[] content) throws IOException {
    Files.write(file(name), content);
  }

  /** The file is there whole or not at all, also when the JVM is killed. */
  void write(String name, Content content) throws IOException {
    Path part = file(name + ".part");
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(part), UTF_8))) {
      content.writeTo(out);
    }
    Files.move(part, file(name), StandardCopyOption.ATOMIC_MOVE);
  }

  void writeJson(String name, Object value) throws IOException {
    write(name, out -> Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, value));
  }
}
