package dev.cathode.vscode.internal.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;

/** Registers language packs in advance. VS Code would do so only in time for its second start. */
final class LanguagePacks {
  private LanguagePacks() {}

  static void register(String locale, Collection<Manifest> extensions, Path userData)
      throws IOException {
    if (locale.startsWith("en")) {
      return;
    }
    ObjectNode packs = Json.MAPPER.createObjectNode();
    for (Manifest extension : extensions) {
      for (JsonNode language : extension.json().at("/contributes/localizations")) {
        ObjectNode pack =
            packs.withObjectProperty(language.path("languageId").asText().toLowerCase(Locale.ROOT));
        ObjectNode source = pack.put("hash", "cathode").withArrayProperty("extensions").addObject();
        source.put("version", extension.json().path("version").asText());
        source.putObject("extensionIdentifier").put("id", extension.id());
        for (JsonNode translation : language.path("translations")) {
          Path file = extension.folder().resolve(translation.path("path").asText()).normalize();
          pack.withObjectProperty("translations")
              .put(translation.path("id").asText(), file.toString());
        }
      }
    }
    if (!packs.has(locale) && !packs.has(locale.replaceFirst("-.*", ""))) {
      throw new LaunchException(
          "The display language "
              + Phrases.quote(locale)
              + " cannot be applied, because no extension is a language pack for it. Add the pack's .vsix file to the extensions.");
    }
    Files.writeString(userData.resolve("languagepacks.json"), Json.write(packs));
  }
}
