package dev.cathode.tools;

import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.VersionedFile;
import dev.cathode.tools.internal.files.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;

/**
 * What one process that attached to an app leaves for the next.
 *
 * @param pid of the app; another one means a new run, and a new log
 */
record Memory(
    int formatVersion,
    String issuer,
    long nextRef,
    Map<Long, String> labels,
    String window,
    long pid,
    String log) {
  static final int VERSION = 1;

  static Memory blank() {
    return new Memory(VERSION, UUID.randomUUID().toString(), 1, Map.of(), "", 0, "");
  }

  /** The file for an address, however it is spelt. */
  static Path fileFor(Home home, String endpoint) {
    String name =
        endpoint
            .strip()
            .replaceFirst("^\\w+://", "")
            .replaceFirst("/.*", "")
            .replaceFirst("^(localhost|127\\.0\\.0\\.1):", "");
    return home.attachments().resolve(Phrases.cut(name, 100).replaceAll("[^\\w.-]", "_") + ".json");
  }

  static Memory read(Path file) {
    return Files.exists(file)
        ? VersionedFile.read(file, "record of an attachment", VERSION, Memory.class)
        : blank();
  }

  /** Keeps the refs of a process that ran meanwhile, as one does beside a long wait. */
  void write(Path file) throws IOException {
    Memory other = read(file);
    Memory whole =
        other.nextRef > nextRef
            ? new Memory(VERSION, other.issuer, other.nextRef, other.labels, window, pid, log)
            : this;
    Path draft = Files.createTempFile(file.getParent(), "draft", ".tmp");
    Files.writeString(draft, Json.write(whole));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
