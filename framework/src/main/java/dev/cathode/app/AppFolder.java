package dev.cathode.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.LaunchException;
import dev.cathode.internal.process.NativeText;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Checks an unpackaged app, since Electron answers a wrong one with a dialog and not an exit. */
final class AppFolder {
  private AppFolder() {}

  static Path check(Path given) {
    Path app = given.toAbsolutePath().normalize();
    if (!Files.exists(app)) {
      throw new LaunchException(
          "There is no app at "
              + app
              + ". Name its folder or its main script; a relative path starts from "
              + NativeText.workingFolder()
              + ".");
    }
    return app.endsWith("package.json") ? app.resolve("..").normalize() : app;
  }

  static void checkMainScript(Path app) {
    if (Files.isDirectory(app)) {
      Path manifest = app.resolve("package.json");
      String main =
          Files.exists(manifest) ? read(manifest).path("main").asText("index.js") : "index.js";
      if (Stream.of("", ".js", ".cjs", ".mjs")
          .noneMatch(ending -> Files.exists(app.resolve(main + ending)))) {
        throw new LaunchException(
            Files.exists(manifest)
                ? "The app's main script "
                    + app.resolve(main)
                    + " does not exist. Build the app, or correct \"main\" in "
                    + manifest
                    + "."
                : app + " is not an Electron app: it has neither a package.json nor an index.js.");
      }
    }
  }

  /** As Electron reads it, which exits without a word if it cannot. */
  private static JsonNode read(Path manifest) {
    try {
      return Json.MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(new String(Files.readAllBytes(manifest), UTF_8).replaceFirst("^\uFEFF", ""));
    } catch (JsonProcessingException e) {
      throw new LaunchException(
          "Electron cannot read %s: save it as JSON in UTF-8, with no comment or trailing comma. See line %d."
              .formatted(manifest, e.getLocation().getLineNr()),
          e);
    } catch (IOException e) {
      throw new LaunchException("Cannot read " + manifest + ": " + e, e);
    }
  }
}
