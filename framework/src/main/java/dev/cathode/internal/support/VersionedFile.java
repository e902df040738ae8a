package dev.cathode.internal.support;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.cathode.CathodeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Reads a JSON file of one of Cathode's own formats, which users store and edit. */
public final class VersionedFile {
  private VersionedFile() {}

  /**
   * Binds the file to a type, strictly.
   *
   * @param kind what messages call the format
   * @throws CathodeException if its {@code formatVersion} differs or a key is unknown
   */
  public static <T> T read(Path file, String kind, int version, Class<T> type) {
    JsonNode json = Json.readUserFile(file);
    JsonNode given = json.path("formatVersion");
    if (!given.isInt() || given.intValue() != version) {
      throw new CathodeException(
          "%s is not a %s that this Cathode reads: its \"formatVersion\" is %s, and must be %d"
              .formatted(file, kind, given.isMissingNode() ? "missing" : given, version));
    }
    try {
      return Json.MAPPER
          .readerFor(type)
          .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .readValue(json);
    } catch (UnrecognizedPropertyException e) {
      List<String> known = e.getKnownPropertyIds().stream().map(String::valueOf).toList();
      throw new CathodeException(
          "%s has the unknown key \"%s\". Did you mean \"%s\"?"
              .formatted(file, place(e), Phrases.byLikeness(e.getPropertyName(), known).get(0)),
          e);
    } catch (JsonMappingException e) {
      throw new CathodeException(
          "%s has a wrong value at \"%s\": %s".formatted(file, place(e), e.getOriginalMessage()),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String place(JsonMappingException e) {
    return e.getPath().stream()
        .map(step -> Objects.requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
        .collect(Collectors.joining("."));
  }
}
