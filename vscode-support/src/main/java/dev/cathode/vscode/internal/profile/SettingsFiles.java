package dev.cathode.vscode.internal.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Resources;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The user settings that an editor starts with. */
public final class SettingsFiles {
  private final ObjectNode chosen = Json.MAPPER.createObjectNode();
  private final Map<Path, String> written = new LinkedHashMap<>();
  private final Path userData;

  SettingsFiles(Path userData) {
    this.userData = userData;
  }

  /** The settings for all machines. */
  public Path user() {
    return userData.resolve("User").resolve("settings.json");
  }

  /** The only place from which code-server takes settings with a machine scope. */
  public Path machine() {
    return userData.resolve("Machine").resolve("settings.json");
  }

  /** The setting {@code window.zoomLevel}, which in a browser VS Code leaves to the window. */
  public double zoomLevel() {
    return chosen.path("window.zoomLevel").asDouble();
  }

  void add(Path file) {
    JsonNode settings = Json.readUserFile(file);
    if (settings instanceof ObjectNode object) {
      chosen.setAll(object);
    } else if (!settings.isMissingNode()) {
      throw new LaunchException(file + " does not hold settings: it is not a JSON object");
    }
  }

  void add(Map<String, UserSetting> settings, Collection<Manifest> extensions) {
    settings.forEach(
        (key, setting) ->
            chosen.set(
                key, setting.valueFor(extensions.stream().anyMatch(e -> e.declaresString(key)))));
  }

  /** Keeps the texts that are named as credentials out of reports, however deep they stand. */
  public void hideCredentials(Timeline timeline) {
    hideCredentials("", chosen, timeline);
  }

  private static void hideCredentials(String name, JsonNode value, Timeline timeline) {
    if (value.isTextual()) {
      timeline.hideIfCredential(name, value.textValue());
    } else if (value.isArray()) {
      value.forEach(item -> hideCredentials(name, item, timeline));
    } else {
      value.forEachEntry((key, inner) -> hideCredentials(key, inner, timeline));
    }
  }

  /** Writes the chosen settings on top of those that make a quiet window. */
  void write(Collection<Manifest> extensions) throws IOException {
    ObjectNode all =
        (ObjectNode) Json.parse(Resources.text(SettingsFiles.class, "default-settings.json"));
    if (extensions.stream().anyMatch(SettingsFiles::extendsChat)) {
      all.remove("chat.disableAIFeatures");
    }
    // In a browser, an extension that asks for the UI side would otherwise have nowhere to run.
    ObjectNode kinds = all.putObject("remote.extensionKind");
    extensions.stream()
        .filter(Manifest::runsInNode)
        .forEach(e -> kinds.putArray(e.id()).add("workspace"));
    write(user(), all.setAll(chosen));
    write(machine(), chosen);
  }

  private static boolean extendsChat(Manifest extension) {
    JsonNode contributes = extension.json().path("contributes");
    return Stream.of("chatParticipants", "languageModelTools", "languageModelChatProviders")
        .anyMatch(contributes::has);
  }

  /** Writes the files again that have changed, and gives the settings that this changes in each. */
  public List<Map<String, JsonNode>> restore() {
    List<Map<String, JsonNode>> changes = new ArrayList<>();
    written.forEach(
        (file, text) -> {
          try {
            if (!Files.exists(file)
                || !Arrays.equals(
                    Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8))) {
              SettingsChange change = new SettingsChange(file);
              Files.writeString(file, text);
              changes.add(change.sinceThen());
            }
          } catch (IOException e) {
            throw new CathodeException("Cannot restore the settings in " + file + ": " + e, e);
          }
        });
    return changes;
  }

  private void write(Path file, JsonNode settings) throws IOException {
    Files.createDirectories(file.getParent());
    Files.deleteIfExists(file);
    written.put(file, settings.toPrettyString());
    Files.writeString(file, written.get(file));
  }
}
