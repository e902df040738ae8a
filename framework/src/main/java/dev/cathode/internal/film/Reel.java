package dev.cathode.internal.film;

import dev.cathode.internal.process.Scratch;
import dev.cathode.timeline.Still;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A video's pictures, kept on disk until it is known whether the video is wanted. Each is named by
 * the frame at which it appears, and stays in view until the next.
 */
final class Reel implements AutoCloseable {
  /** 25 a second, which is also the time base that ffmpeg gives to picture files. */
  private static final int FRAME_MILLIS = 40;

  private final Scratch folder = Scratch.create();
  private final Instant start;
  private final NavigableSet<Long> frames = new TreeSet<>();
  private int width;
  private int height;

  Reel(Instant start) {
    this.start = start;
  }

  /** Adds a picture, in place of any earlier one of the same frame. */
  void add(Still still) throws IOException {
    long frame = frameAt(still.time());
    Files.write(folder.path().resolve(frame + ".jpg"), still.jpeg());
    frames.add(frame);
    makeRoomFor(still.jpeg());
  }

  /** Reads only the header. */
  private void makeRoomFor(byte[] jpeg) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg))) {
      reader.setInput(in, true, true);
      width = Math.max(width, reader.getWidth(0));
      height = Math.max(height, reader.getHeight(0));
    } finally {
      reader.dispose();
    }
  }

  Duration lengthUntil(Instant end) {
    return Duration.between(start, end);
  }

  boolean isEmpty() {
    return frames.isEmpty();
  }

  /** The width of the widest picture. */
  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Writes the list that ffmpeg's concat demuxer plays, from the start until {@code end}. */
  Path writePlaylist(Instant end) throws IOException {
    StringBuilder list = new StringBuilder("ffconcat version 1.0\n");
    long from = 0;
    for (long frame : frames) {
      long until =
          Objects.requireNonNullElse(frames.higher(frame), Math.max(frame + 1, frameAt(end)));
      list.append("file " + frame + ".jpg\nduration " + (until - from) * FRAME_MILLIS + "ms\n");
      from = until;
    }
    // A video ends where its last frame begins, whatever that frame's duration.
    list.append("file " + frames.last() + ".jpg\n");
    return Files.writeString(folder.path().resolve("playlist.txt"), list);
  }

  private long frameAt(Instant time) {
    return Math.max(0, Duration.between(start, time).toMillis() / FRAME_MILLIS);
  }

  @Override
  public void close() {
    folder.close();
  }
}
