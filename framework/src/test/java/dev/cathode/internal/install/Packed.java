package dev.cathode.internal.install;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The content of an archive, to be packed in either format. */
public final class Packed {
  private record Item(String name, String content, int mode) {
    boolean isLink() {
      return (mode & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
    }

    byte[] bytes() {
      return content.getBytes(StandardCharsets.UTF_8);
    }
  }

  private final List<Item> items = new ArrayList<>();

  public static String sha256(byte[] archive) {
    return DigestUtils.sha256Hex(archive);
  }

  public Packed file(String name, String content) {
    return file(name, content, 0644);
  }

  public Packed file(String name, String content, int mode) {
    items.add(new Item(name, content, UnixStat.FILE_FLAG | mode));
    return this;
  }

  public Packed program(String name) {
    return file(name, "#!/bin/sh\n", 0755);
  }

  public Packed link(String name, String target) {
    items.add(new Item(name, target, UnixStat.LINK_FLAG | 0777));
    return this;
  }

  /** The {@code Info.plist} and the executable of a macOS bundle. */
  public Packed bundle(String folder, String executable) {
    String plist =
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0"><dict>
          <key>CFBundleName</key><string>Other</string>
          <key>CFBundleExecutable</key><string>%s</string>
        </dict></plist>
        """;
    return file(folder + "/Contents/Info.plist", plist.formatted(executable))
        .program(folder + "/Contents/MacOS/" + executable);
  }

  /** Puts the content on disk, as an installer would. */
  public Path writeTo(Path folder) throws IOException {
    Path file = Files.write(Files.createTempFile("packed", ".zip"), as(Archive.ZIP));
    try {
      Archive.ZIP.unpack(file, folder);
      return folder.toRealPath();
    } finally {
      Files.delete(file);
    }
  }

  public byte[] as(Archive format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (format == Archive.ZIP) {
      zip(bytes);
    } else {
      tar(bytes);
    }
    return bytes.toByteArray();
  }

  private void zip(OutputStream out) throws IOException {
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
      for (Item item : items) {
        ZipArchiveEntry entry = new ZipArchiveEntry(item.name());
        entry.setUnixMode(item.mode());
        zip.putArchiveEntry(entry);
        zip.write(item.bytes());
        zip.closeArchiveEntry();
      }
    }
  }

  private void tar(OutputStream out) throws IOException {
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new GZIPOutputStream(out), "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Item item : items) {
        byte type = item.isLink() ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL;
        byte[] content = item.isLink() ? new byte[0] : item.bytes();
        TarArchiveEntry entry = new TarArchiveEntry(item.name(), type, true);
        entry.setMode(item.mode());
        entry.setLinkName(item.isLink() ? item.content() : "");
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
  }
}
