package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Threads;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** The one way by which anything is fetched from outside the machine. */
public final class Downloader {
  private static final int ATTEMPTS = 3;
  private static final int TEXT_LIMIT = 4 << 20;

  private final Requests requests;
  private final Machine machine;

  public Downloader(Settings settings, Machine machine) {
    this.requests = new Requests(settings, machine);
    this.machine = machine;
  }

  /** A small document, of at most 4 MB. */
  public String text(URI address) {
    return persist(
        address,
        () -> {
          try (Reply reply = requests.get(address, 0)) {
            byte[] bytes = reply.body().readNBytes(TEXT_LIMIT + 1);
            if (bytes.length > TEXT_LIMIT) {
              throw new LaunchException(WebAddress.redact(address) + " is larger than 4 MB.");
            }
            reply.requireWhole(bytes.length);
            return new String(bytes, StandardCharsets.UTF_8);
          }
        });
  }

  /** A header of the reply or of a redirect on the way to it. No content is fetched. */
  public Optional<String> header(URI address, String name) {
    return persist(address, () -> requests.firstHeader(address, name));
  }

  /** Fetches and verifies the archive, and returns the folder in {@code scratch} that it fills. */
  public Path unpack(Download download, Path scratch) throws IOException {
    Path file = Files.createFile(scratch.resolve("archive"));
    String source = WebAddress.redact(download.address());
    machine.console().accept("Downloading " + download.title() + " from " + source);
    persist(download.address(), () -> fetchRest(download, file));
    String actual = new DigestUtils("SHA-256").digestAsHex(file);
    if (!actual.equalsIgnoreCase(download.sha256())) {
      throw new LaunchException(
          "The SHA-256 checksum of %s is %s, not %s as published, so it was thrown away."
              .formatted(source, actual, download.sha256()));
    }
    Path folder = scratch.resolve("content");
    download.format().unpack(file, folder);
    return folder;
  }

  private Path fetchRest(Download download, Path file) throws IOException {
    long kept = Files.size(file);
    try (Reply reply = requests.get(download.address(), kept);
        OutputStream out =
            Files.newOutputStream(
                file,
                reply.isPartial()
                    ? StandardOpenOption.APPEND
                    : StandardOpenOption.TRUNCATE_EXISTING)) {
      long start = reply.isPartial() ? kept : 0;
      Progress progress = new Progress(download.title(), start, reply.length(), machine);
      InputStream body = reply.body();
      byte[] buffer = new byte[1 << 16];
      long received = 0;
      for (int count; (count = body.read(buffer)) != -1; ) {
        if (Thread.interrupted()) {
          throw Threads.interrupted(download.title(), new InterruptedException());
        }
        out.write(buffer, 0, count);
        received += count;
        progress.update(received);
      }
      reply.requireWhole(received);
      progress.print(received);
      return file;
    }
  }

  private interface Attempt<T> {
    T run() throws IOException;
  }

  /** A connection that breaks or stalls is tried again; a refusal is a LaunchException at once. */
  private <T> T persist(URI address, Attempt<T> attempt) {
    for (int made = 1; ; made++) {
      try {
        return attempt.run();
      } catch (IOException e) {
        if (made == ATTEMPTS) {
          throw new LaunchException(
              "Cannot download %s after %d attempts: %s"
                  .formatted(requests.describe(address), ATTEMPTS, e),
              e);
        }
      }
    }
  }
}
