package dev.cathode.vscode.internal.profile;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.internal.files.NativeNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An extension in a folder, and its {@code package.json}. */
public record Manifest(Path folder, JsonNode json) {
  /** Reads and checks the extension in the folder, which the user named as {@code given}. */
  static Manifest read(Path folder, Path given) throws IOException {
    Path file = folder.resolve("package.json");
    if (!Files.isRegularFile(file)) {
      throw new LaunchException(given + " is not an extension: it has no package.json");
    }
    Manifest manifest = new Manifest(folder, Json.readUserFile(file));
    for (String field : List.of("name", "version", "engines/vscode")) {
      if (!manifest.json.at("/" + field).isTextual()) {
        throw new LaunchException(
            given
                + " is not a VS Code extension: its package.json has no \""
                + field.replace('/', '.')
                + "\"");
      }
    }
    requirePlainJson(file, given);
    manifest.requireEntryPoint(given);
    return manifest;
  }

  /**
   * VS Code reads this file with {@code JSON.parse}, and passes over an extension if that fails.
   */
  private static void requirePlainJson(Path file, Path given) throws IOException {
    try {
      Json.MAPPER.readTree(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    } catch (JsonProcessingException e) {
      throw new LaunchException(
          "VS Code cannot load the extension %s: save its package.json as UTF-8 with no byte order mark, comment or trailing comma. See line %d."
              .formatted(given, e.getLocation().getLineNr()),
          e);
    }
  }

  private void requireEntryPoint(Path given) {
    String main = json.path("main").asText();
    if (Stream.of("", ".js", ".cjs")
        .noneMatch(end -> Files.exists(NativeNames.resolve(folder, main + end)))) {
      throw new LaunchException(
          "The extension "
              + given
              + " lacks its \"main\" file "
              + main
              + ". Build the extension before the tests run.");
    }
  }

  /** Such as {@code publisher.name}, in lower case, since VS Code compares ids in that way. */
  public String id() {
    return (json.path("publisher").asText("undefined_publisher") + "." + json.path("name").asText())
        .toLowerCase(Locale.ROOT);
  }

  public String engine() {
    return json.at("/engines/vscode").asText();
  }

  public List<String> dependencies() {
    return Json.texts(json.path("extensionDependencies"));
  }

  /** Whether it runs in the Node.js extension host, where the bridge can see it. */
  public boolean runsInNode() {
    return json.has("main");
  }

  public boolean usesProposedApi() {
    return !json.path("enabledApiProposals").isEmpty();
  }

  boolean declaresString(String setting) {
    return json.at("/contributes/configuration").findValues(setting).stream()
        .anyMatch(declared -> declared.path("type").asText().equals("string"));
  }
}
