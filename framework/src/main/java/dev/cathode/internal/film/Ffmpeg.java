package dev.cathode.internal.film;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.process.Command;
import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Encodes a reel as WebM with VP8, which every browser plays. */
record Ffmpeg(Path executable) {
  /** The longest side of a video, in pixels. */
  static final int SIDE = 1920;

  /** Encoding is far quicker than playing, so it is given this and the video's own length. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /**
   * The ffmpeg that the settings name.
   *
   * @throws CathodeException if there is none
   */
  static Ffmpeg find(Settings settings) {
    try {
      return new Ffmpeg(Executables.resolve(settings.get(Setting.FFMPEG)));
    } catch (LaunchException missing) {
      throw new CathodeException(
          "%s=%s needs ffmpeg. %s Install it (apt install ffmpeg, brew install ffmpeg, winget install ffmpeg), give its path in %s, or set %s=off."
              .formatted(
                  Setting.VIDEO,
                  settings.get(Setting.VIDEO),
                  missing.getMessage(),
                  Setting.FFMPEG,
                  Setting.VIDEO),
          missing);
    }
  }

  byte[] encode(Reel reel, Instant end) throws IOException {
    Path playlist = reel.writePlaylist(end);
    Path video = playlist.resolveSibling("video.webm");
    List<String> arguments = new ArrayList<>(List.of(executable.toString()));
    arguments.addAll(List.of("-nostdin", "-loglevel", "error"));
    arguments.addAll(List.of("-f", "concat", "-i", playlist.toString(), "-vf", fitting(reel)));
    arguments.addAll(List.of("-c:v", "libvpx", "-deadline", "realtime", "-cpu-used", "8"));
    arguments.addAll(List.of("-crf", "10", "-qmax", "24", "-b:v", "2M", video.toString()));
    Command command = new Command("ffmpeg", arguments, System.getenv(), null);
    Duration patience = PATIENCE.plus(reel.lengthUntil(end));
    try (Supervised ffmpeg = Supervised.start(command, "ffmpeg", new Timeline())) {
      ffmpeg.output().awaitExit(patience);
      Optional<Integer> code = ffmpeg.output().exitCode();
      if (!code.equals(Optional.of(0))) {
        String ending =
            code.map(ffmpeg::describeExit)
                .orElse("ffmpeg took over " + Phrases.duration(patience) + ".");
        throw new CathodeException(ending + " " + ffmpeg.output().tail());
      }
    }
    return Files.readAllBytes(video);
  }

  /** A video has one size, so each picture is fitted into that of the largest window. */
  private static String fitting(Reel reel) {
    double scale = Math.min(1, (double) SIDE / Math.max(reel.width(), reel.height()));
    String size = even(reel.width() * scale) + ":" + even(reel.height() * scale);
    return "scale="
        + size
        + ":force_original_aspect_ratio=decrease:out_range=tv,format=yuv420p,pad="
        + size
        + ":-1:-1:gray,setsar=1";
  }

  private static long even(double pixels) {
    return 2 * (long) Math.ceil(pixels / 2);
  }
}
