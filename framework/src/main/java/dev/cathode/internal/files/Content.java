package dev.cathode.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a file or link held at one moment.
 *
 * @param text null for a file that is binary or too large for a diff
 */
public record Content(String digest, boolean executable, @Nullable String text) {
  static final int TEXT_LIMIT = 1 << 20;

  /** Reads a file, or where a link points to: links are never followed. */
  public static Content read(Path file) {
    try {
      if (Files.isSymbolicLink(file)) {
        return ofLink(Files.readSymbolicLink(file));
      }
      PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      boolean executable =
          posix != null
              && posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_EXECUTE);
      if (Files.size(file) <= TEXT_LIMIT) {
        return of(Files.readAllBytes(file), executable);
      }
      return new Content(new DigestUtils("SHA-256").digestAsHex(file), executable, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Content ofLink(Path target) {
    return new Content("link to " + target, false, "(a link to " + target + ")\n");
  }

  public static Content ofText(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8), false);
  }

  private static Content of(byte[] bytes, boolean executable) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    return new Content(DigestUtils.sha256Hex(bytes), executable, text.contains("\0") ? null : text);
  }

  Content withoutText() {
    return new Content(digest, executable, null);
  }

  boolean isSameAs(Content other) {
    return digest.equals(other.digest) && executable == other.executable;
  }
}
