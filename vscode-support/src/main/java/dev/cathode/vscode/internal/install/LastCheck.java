package dev.cathode.vscode.internal.install;

import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Which cache entry stands for the newest release of a channel, and until when.
 *
 * @param problem why the service could not tell, or empty
 */
record LastCheck(int format, String entry, long validUntilMillis, String problem) {
  private static final int FORMAT = 1;
  private static final Logger LOG = LoggerFactory.getLogger(LastCheck.class);

  static LastCheck of(Path entry, Duration validFor, String problem) {
    return new LastCheck(
        FORMAT,
        entry.getFileName().toString(),
        Instant.now().plus(validFor).toEpochMilli(),
        problem);
  }

  /** A note that is missing, damaged or half written costs no more than another check. */
  static Optional<LastCheck> stillValidIn(Path file) {
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(file.toFile(), LastCheck.class))
          .filter(last -> last.format == FORMAT && last.entry != null && last.problem != null)
          .filter(last -> last.validUntilMillis > Instant.now().toEpochMilli());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  LastCheck saveIn(Path file) {
    try {
      Files.writeString(file, Json.write(this));
    } catch (IOException e) {
      LOG.debug("The cache is read-only, so the next run checks again", e);
    }
    return this;
  }
}
