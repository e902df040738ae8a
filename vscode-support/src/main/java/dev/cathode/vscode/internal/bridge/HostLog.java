package dev.cathode.vscode.internal.bridge;

import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copies what is new in the extension host's log files to the timeline. */
final class HostLog {
  private static final Pattern ENTRY = Pattern.compile("\\d{4}-[\\d-]+ [\\d:.]+ \\[(\\w+)] ");

  private final Map<Path, Long> offsets = new HashMap<>();
  private final Timeline timeline;
  private LogLine.Level level = LogLine.Level.INFO;

  HostLog(Timeline timeline) {
    this.timeline = timeline;
  }

  synchronized void follow(Path file) {
    offsets.putIfAbsent(file, 0L);
    catchUp();
  }

  synchronized void catchUp() {
    offsets.replaceAll(this::readFrom);
  }

  private long readFrom(Path file, long offset) {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      long start = channel.size() < offset ? 0 : offset; // The log was rotated.
      byte[] bytes = Channels.newInputStream(channel.position(start)).readAllBytes();
      int complete = bytes.length;
      while (complete > 0 && bytes[complete - 1] != '\n') {
        complete--;
      }
      new String(bytes, 0, complete, StandardCharsets.UTF_8).lines().forEach(this::record);
      return start + complete;
    } catch (IOException notWrittenYet) {
      return offset;
    }
  }

  /** The further lines of an entry, such as a stack, keep its level. */
  private void record(String line) {
    Matcher entry = ENTRY.matcher(line);
    boolean starts = entry.lookingAt();
    if (starts) {
      level =
          switch (entry.group(1)) {
            case "error" -> LogLine.Level.ERROR;
            case "warning" -> LogLine.Level.WARNING;
            default -> LogLine.Level.INFO;
          };
    }
    timeline.log("extension host", level, starts ? line.substring(entry.end()) : line);
  }
}
