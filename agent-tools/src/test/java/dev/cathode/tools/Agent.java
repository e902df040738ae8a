package dev.cathode.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Calls tools as a model would. Arguments are given as names and values in turn. */
public record Agent(AgentTools tools) implements AutoCloseable {
  public static final Path SHOP = Path.of("src/test/resources/apps/shop");

  public static Agent on(AppTarget target, Path home) {
    return new Agent(AgentTools.on(target.withSettings(settings(home))));
  }

  static Settings settings(Path home) {
    return Settings.fromSystem().with("cathode.tools.home", home.toString());
  }

  public static String shopUrl(String page) {
    return SHOP.resolve(page).toUri().toString();
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** The ref on the first line of a snapshot that has this text. */
  public static String refIn(String snapshot, String label) {
    Matcher ref = Pattern.compile(Pattern.quote(label) + ".*?\\[ref=(e\\d+)]").matcher(snapshot);
    assertThat(ref.find()).as("%s in%n%s", label, snapshot).isTrue();
    return ref.group(1);
  }

  public ToolResult call(String tool, Object... arguments) {
    Map<String, Object> named = new LinkedHashMap<>();
    for (int i = 0; i < arguments.length; i += 2) {
      named.put((String) arguments[i], arguments[i + 1]);
    }
    return tools.call(tool, named);
  }

  /** The data of a call that must succeed. */
  public JsonNode ok(String tool, Object... arguments) {
    ToolResult result = call(tool, arguments);
    assertThat(result.ok()).as("%s gave %s", tool, result).isTrue();
    return Json.parse(result.toJson()).path("data");
  }

  public String text(String tool, Object... arguments) {
    return ok(tool, arguments).asText();
  }

  /** The whole result of a call that must fail, as JSON. */
  public JsonNode fails(String tool, Object... arguments) {
    ToolResult result = call(tool, arguments);
    assertThat(result.ok()).as("%s gave %s", tool, result).isFalse();
    return Json.parse(result.toJson());
  }

  public String error(String tool, Object... arguments) {
    return fails(tool, arguments).path("error").asText();
  }

  public String ref(String label) {
    return refIn(text("snapshot"), label);
  }

  public String log() {
    try {
      return Files.readString(tools.log().resolve("operations.jsonl"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    tools.close();
  }
}
