package dev.cathode.vscode.internal.install;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;

/** What an editor says of itself in {@code product.json}. What it leaves out is empty. */
public record Product(
    String nameShort,
    String nameLong,
    String applicationName,
    String dataFolderName,
    String commit,
    EditorVersion version) {

  static boolean isIn(Path appRoot) {
    return Files.isRegularFile(appRoot.resolve("product.json"))
        && Files.isRegularFile(appRoot.resolve("package.json"));
  }

  static Product read(Path appRoot) {
    JsonNode product = Json.readUserFile(appRoot.resolve("product.json"));
    // A fork that counts its own versions, as Cursor does, gives VS Code's beside them.
    String version =
        product.has("vscodeVersion")
            ? product.path("vscodeVersion").asText()
            : Json.readUserFile(appRoot.resolve("package.json")).path("version").asText();
    return new Product(
        product.path("nameShort").asText(),
        product.path("nameLong").asText(),
        product.path("applicationName").asText(),
        product.path("dataFolderName").asText(),
        product.path("commit").asText(),
        EditorVersion.find(version)
            .orElseThrow(
                () ->
                    new LaunchException(
                        "The editor in %s gives its version as %s, which is none."
                            .formatted(appRoot, Phrases.quote(version)))));
  }
}
