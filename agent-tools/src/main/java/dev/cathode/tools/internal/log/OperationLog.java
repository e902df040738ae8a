package dev.cathode.tools.internal.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.files.UserText;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A folder with the screenshots, and a file of JSON lines: a head, and then one for each call. */
public final class OperationLog {
  public static final String FILE = "operations.jsonl";

  private static final int VERSION = 1;

  private static final ObjectReader STRICT =
      Json.MAPPER
          .reader()
          .withFeatures(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final Path folder;
  private final Subject subject;
  private final LogSecrets secrets;
  private int pictures;

  private record Head(int formatVersion, JsonNode subject) {}

  /** All that a log holds. */
  public record Contents(Subject subject, List<Operation> operations) {}

  /** A log that leaves out the secrets that the timeline knows. */
  public OperationLog(Path folder, Subject subject, Timeline timeline) {
    secrets = new LogSecrets(timeline);
    this.folder = folder;
    this.subject = subject;
  }

  public Path folder() {
    return folder;
  }

  /** Adds a line at once, so that a run that is killed keeps all that it did. */
  public void append(Operation operation) throws IOException {
    Path file = Home.privateFolder(folder).resolve(FILE);
    String head =
        Files.exists(file) ? "" : Json.write(new Head(VERSION, secrets.clean(subject))) + "\n";
    String line = head + Json.write(secrets.clean(operation)) + "\n";
    Files.write(file, line.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  public Path savePicture(byte[] png) {
    Home.privateFolder(folder);
    while (true) {
      Path file = folder.resolve("screenshot-" + ++pictures + ".png");
      try {
        return Files.write(file, png, StandardOpenOption.CREATE_NEW);
      } catch (FileAlreadyExistsException earlier) {
        // Another process has written to the same log.
      } catch (IOException e) {
        throw new CathodeException("Cannot write " + file + ": " + e, e);
      }
    }
  }

  /** Reads a log, given its folder or its file. */
  public static Contents read(Path log) {
    Path file = Files.isDirectory(log) ? log.resolve(FILE) : log;
    List<String> lines = UserText.read(file).lines().toList();
    List<Operation> operations = new ArrayList<>();
    Subject subject = null;
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (lines.get(i).isBlank()) {
          continue;
        }
        if (subject == null) {
          JsonNode head = STRICT.readTree(lines.get(i));
          requireVersion(file, head);
          subject = bind(head.path("subject"), Subject.class);
        } else {
          operations.add(bind(STRICT.readTree(lines.get(i)), Operation.class));
        }
      } catch (JsonProcessingException e) {
        throw new CathodeException(
            "Line %d of %s is damaged. Mend or delete it. %s"
                .formatted(i + 1, file, e.getOriginalMessage()),
            e);
      }
    }
    if (subject == null) {
      throw new CathodeException(file + " is empty.");
    }
    return new Contents(subject, operations);
  }

  /** A null is read as an object that lacks all its parts. */
  private static <T> T bind(JsonNode json, Class<T> type) throws JsonProcessingException {
    return STRICT.treeToValue(json.isObject() ? json : Json.MAPPER.createObjectNode(), type);
  }

  private static void requireVersion(Path file, JsonNode head) {
    if (head.path("formatVersion").asInt() != VERSION) {
      throw new CathodeException(
          "%s is not an operation log that this Cathode reads: its first line must have the \"formatVersion\" %d."
              .formatted(file, VERSION));
    }
  }
}
