package dev.cathode.internal.film;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Threads;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Still;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Films the window in use during one test, on a thread of its own, and leaves the filmstrip and the
 * video on the timeline.
 *
 * <p>A running screencast copies every repaint, whether or not its pictures are taken. So unless a
 * video is wanted it runs only until it has shown a change, and then rests.
 */
public final class Camera {
  private static final Logger LOG = LoggerFactory.getLogger(Camera.class);
  private static final Screencast.Quality SMALL = new Screencast.Quality(640, 60);
  private static final long TICK_MILLIS = 50;
  private static final Duration SHORTEST_REST = Duration.ofMillis(400);
  private static final Duration LONGEST_REST = Duration.ofSeconds(1);

  /** Chromium drops the pictures that come after this many without a receipt. */
  private static final int PICTURES_AHEAD = 3;

  private static final Duration SETTLED = Duration.ofMillis(200);

  /** It belongs to the window, so that many short tests cost no more than one long one. */
  private static final class Rest {
    private volatile Deadline end = Deadline.after(Duration.ZERO);
  }

  private final Driver driver;
  private final Settings settings;
  private final @Nullable Video video;
  private final Filmstrip filmstrip = new Filmstrip();
  private final long startNanos = System.nanoTime();
  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(
          1, Threads.named("camera"), new ThreadPoolExecutor.DiscardPolicy());
  private @Nullable Screencast screencast;
  private boolean stopped;

  private Camera(Driver driver, Settings settings) {
    this.settings = settings;
    this.driver = driver;
    video = wantsVideo(true) ? new Video(settings) : null;
  }

  /**
   * Starts filming, as far as the app's settings ask for it.
   *
   * @throws CathodeException if they ask for video and there is no ffmpeg
   */
  public static Camera start(Driver driver) {
    return start(driver, driver.settings());
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It ends with the thread.
  static Camera start(Driver driver, Settings settings) {
    Camera camera = new Camera(driver, settings);
    if (camera.video != null || camera.wantsFilmstrip(true)) {
      camera.thread.scheduleWithFixedDelay(camera::aim, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }
    return camera;
  }

  /**
   * Stops, and adds what a test with this outcome keeps to the timeline. It never throws, and does
   * nothing the second time.
   */
  public void stop(boolean failed) {
    synchronized (this) {
      if (stopped) {
        return;
      }
      stopped = true;
      cut();
    }
    thread.shutdown();
    if (wantsFilmstrip(failed)) {
      filmstrip.stills().forEach(driver.timeline()::add);
    }
    if (video != null) {
      try (video) {
        if (wantsVideo(failed)) {
          attach(video);
        }
      }
    }
  }

  /** The filmstrip so far. */
  synchronized List<Still> stills() {
    return filmstrip.stills();
  }

  private void attach(Video wanted) {
    Instant end = Instant.now();
    try {
      driver.targets().inUse().ifPresent(wanted::endWith);
      driver.timeline().attach("Video", "video/webm", wanted.encode(end));
    } catch (IOException | CathodeException e) {
      String note =
          "The video could not be made. " + (e instanceof IOException ? e : e.getMessage());
      LOG.warn(note);
      driver.timeline().log("cathode", LogLine.Level.WARNING, note);
    }
  }

  private synchronized void aim() {
    Target window = stopped ? null : driver.targets().inUse().orElse(null);
    if (screencast != null && (screencast.window() != window || isStale(screencast))) {
      cut();
    }
    if (screencast == null && window != null && restOf(window).end.hasPassed()) {
      screencast =
          new Screencast(window, video == null ? SMALL : Video.QUALITY, thread, this::take);
    }
  }

  /** A burst's last picture may have been dropped; a new screencast begins by sending it. */
  private static boolean isStale(Screencast running) {
    return running.wasRefused()
        || (running.shots() >= PICTURES_AHEAD && running.quietFor().compareTo(SETTLED) > 0);
  }

  private synchronized void take(Screencast source, Still still) {
    if (source != screencast) {
      return;
    }
    boolean changed = filmstrip.add(still);
    if (video != null) {
      video.add(still);
    } else if (changed || source.shots() > 1) {
      cut();
      restOf(source.window()).end = Deadline.after(rest());
    }
  }

  /** A long test's pictures would be thinned out anyway. */
  private Duration rest() {
    long share = (System.nanoTime() - startNanos) / Filmstrip.LIMIT;
    return Duration.ofNanos(
        Math.max(SHORTEST_REST.toNanos(), Math.min(LONGEST_REST.toNanos(), share)));
  }

  private static Rest restOf(Target window) {
    return window.state(Rest.class, Rest::new);
  }

  private void cut() {
    if (screencast != null) {
      screencast.close();
      screencast = null;
    }
  }

  private boolean wantsFilmstrip(boolean failed) {
    return settings.get(Setting.FILMSTRIP) && keeps(Setting.EVIDENCE, failed);
  }

  private boolean wantsVideo(boolean failed) {
    return keeps(Setting.VIDEO, failed) && keeps(Setting.EVIDENCE, true);
  }

  private boolean keeps(Setting<String> when, boolean failed) {
    String choice = settings.get(when);
    return choice.equals("always") || (failed && choice.equals("on-failure"));
  }
}
