package dev.cathode.internal.process;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Platform;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Where one app shows its windows. Apps that run at the same time get a virtual display each, so
 * they never compete for focus or the clipboard; one that is free again serves the next app.
 */
public final class Display implements AutoCloseable {
  private static final Queue<Xvfb> FREE = new ConcurrentLinkedQueue<>();

  private final @Nullable Xvfb virtual;
  private final AtomicBoolean released = new AtomicBoolean();

  private Display(@Nullable Xvfb virtual) {
    this.virtual = virtual;
  }

  /** Finds or starts a display, and points the app's {@code environment} at it. */
  public static Display open(
      Map<String, String> environment, Settings settings, Deadline deadline) {
    boolean wanted = settings.get(Setting.DISPLAY).equals("virtual") || !exists(environment);
    if (Platform.current() != Platform.LINUX || !wanted) {
      return new Display(null);
    }
    Xvfb xvfb = FREE.poll();
    while (xvfb != null && xvfb.trouble().isPresent()) {
      xvfb.kill();
      xvfb = FREE.poll();
    }
    if (xvfb == null) {
      xvfb = Xvfb.start(deadline);
    }
    environment.putAll(xvfb.variables());
    environment.remove("WAYLAND_DISPLAY");
    environment.put("XDG_SESSION_TYPE", "x11");
    return new Display(xvfb);
  }

  /** For a program that shows no window. */
  public static Display none() {
    return new Display(null);
  }

  /** Whether an app with these variables has a real or virtual screen already. */
  public static boolean exists(Map<String, String> environment) {
    return Platform.current() != Platform.LINUX
        || !environment.getOrDefault("DISPLAY", "").isBlank()
        || !environment.getOrDefault("WAYLAND_DISPLAY", "").isBlank();
  }

  public boolean isVirtual() {
    return virtual != null;
  }

  /** What is wrong with a virtual display that is still in use, such as {@code has died}. */
  public Optional<String> trouble() {
    return virtual == null || released.get() ? Optional.empty() : virtual.trouble();
  }

  /** Ends a virtual display instead of handing it on, for it may be why a launch failed. */
  public void discard() {
    if (virtual != null && released.compareAndSet(false, true)) {
      virtual.kill();
    }
  }

  @Override
  public void close() {
    if (virtual != null && released.compareAndSet(false, true)) {
      FREE.add(virtual);
    }
  }
}
