package dev.cathode.internal.install;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The archive formats. Modes and links are kept; nothing may lead out of the folder. */
public enum Archive {
  ZIP {
    @Override
    void read(Path file, Extraction into) throws IOException {
      try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
          if (entry.isDirectory()) {
            into.folder(entry.getName());
          } else if (entry.isUnixSymlink()) {
            into.link(entry.getName(), zip.getUnixSymlink(entry));
          } else {
            try (InputStream content = zip.getInputStream(entry)) {
              into.file(entry.getName(), content, entry.getUnixMode());
            }
          }
        }
      }
    }
  },

  TAR_GZ {
    @Override
    void read(Path file, Extraction into) throws IOException {
      try (InputStream packed = Files.newInputStream(file);
          TarArchiveInputStream tar =
              new TarArchiveInputStream(new GZIPInputStream(packed, 1 << 16), "UTF-8")) {
        for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
          if (entry.isDirectory()) {
            into.folder(entry.getName());
          } else if (entry.isSymbolicLink()) {
            into.link(entry.getName(), entry.getLinkName());
          } else if (entry.isLink()) {
            into.copy(entry.getName(), entry.getLinkName());
          } else {
            into.file(entry.getName(), tar, entry.getMode());
          }
        }
      }
    }
  };

  abstract void read(Path file, Extraction into) throws IOException;

  /**
   * Unpacks the file into a new or empty folder.
   *
   * @throws LaunchException if it cannot be unpacked, or an entry or link leads out of the folder
   */
  public void unpack(Path file, Path folder) {
    try {
      Extraction extraction = new Extraction(Files.createDirectories(folder).toRealPath());
      read(file, extraction);
      extraction.finish();
    } catch (IOException | InvalidPathException e) {
      throw new LaunchException("Cannot unpack " + file + ": " + e, e);
    }
  }
}
