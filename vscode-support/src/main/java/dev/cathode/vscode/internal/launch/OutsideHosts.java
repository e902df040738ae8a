package dev.cathode.vscode.internal.launch;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import dev.cathode.vscode.internal.install.Editor;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The services that an editor would call of its own accord, whatever its settings say. */
final class OutsideHosts {
  private static final Pattern HOST = Pattern.compile("https?://([^/\":]+)");
  private static final List<String> SERVICES =
      List.of(
          "extensionsGallery",
          "mcpGallery",
          "updateUrl",
          "tasConfig",
          "settingsSearchUrl",
          "chatParticipantRegistry",
          "emergencyAlertUrl");

  private OutsideHosts() {}

  /** Rules for Chromium's resolver under which they are not found, and not even looked up. */
  static String resolverRules(Editor editor) {
    return of(editor).map(host -> "MAP " + host + " ~NOTFOUND").collect(Collectors.joining(","));
  }

  /** A proxy looks names up by itself, so these must go past it for the rules to apply. */
  static String proxyBypass(Editor editor) {
    return of(editor).collect(Collectors.joining(","));
  }

  private static Stream<String> of(Editor editor) {
    JsonNode product = Json.readUserFile(editor.appRoot().resolve("product.json"));
    Stream<String> named =
        SERVICES.stream()
            .flatMap(key -> HOST.matcher(product.path(key).toString()).results())
            .map(host -> host.group(1).replaceAll("\\{+\\w+}+", "*"));
    // The second serves spelling dictionaries.
    return Stream.concat(Stream.of("*.vscode-cdn.net", "redirector.gvt1.com"), named).distinct();
  }
}
