package dev.cathode.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;

/** Finds the view that an agent's chat is in, from the manifests of its extensions. */
final class ChatViews {
  private ChatViews() {}

  static String onlyOneOf(List<Path> extensions) {
    List<String> views =
        extensions.stream()
            .flatMap(extension -> manifestOf(extension).at("/contributes/views").valueStream())
            .flatMap(JsonNode::valueStream)
            .filter(view -> view.path("type").asText().equals("webview"))
            .map(view -> view.path("id").asText())
            .toList();
    if (views.size() != 1) {
      throw new CathodeException(
          "Name the chat with --view. The extensions' webview views are: "
              + (views.isEmpty() ? "none" : String.join(", ", views))
              + ".");
    }
    return views.get(0);
  }

  private static JsonNode manifestOf(Path extension) {
    if (Files.isDirectory(extension)) {
      return Json.readUserFile(extension.resolve("package.json"));
    }
    try (FileSystem vsix = FileSystems.newFileSystem(extension)) {
      return Json.readUserFile(vsix.getPath("extension/package.json"));
    } catch (IOException | ProviderNotFoundException e) {
      throw new CathodeException(extension + " is neither a folder nor a .vsix file.", e);
    }
  }
}
