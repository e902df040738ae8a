package dev.cathode.page;

import dev.cathode.AppGoneException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Binds a window's description to one live window at a time. */
final class WindowHandle {
  private final Windows windows;
  private final Driver driver;
  private final String name;
  private final Predicate<WindowInfo> fits;
  private volatile @Nullable Target bound;

  WindowHandle(
      Windows windows,
      Driver driver,
      String name,
      Predicate<WindowInfo> fits,
      @Nullable Target bound) {
    this.windows = windows;
    this.driver = driver;
    this.name = name;
    this.fits = fits;
    this.bound = bound;
  }

  Windows windows() {
    return windows;
  }

  Place place() {
    return new Place(driver, name, this::resolve);
  }

  Target target() {
    Target last = bound;
    if (last != null && !last.isClosed()) {
      return last;
    }
    try {
      // A window that was open beside this one is another window, however alike.
      Target next = windows.one(fits, other -> last == null || !other.overlapped(last));
      bound = next;
      return next;
    } catch (NotYet none) {
      throw last == null ? none : new NotYet("its window had closed, and " + none.seen());
    }
  }

  private Scope resolve() {
    Target window = target();
    if (!window.isClosed()) {
      window.requireNotCrashed();
    }
    driver.targets().use(window);
    return new Scope(window, window.id(), driver.targets().isolatedWorld(window.id()), null);
  }

  boolean isBoundTo(Target window) {
    Target last = bound;
    return last == window || (last != null && last.isClosed() && !window.overlapped(last));
  }

  boolean isClosed() {
    try {
      return !driver.connection().isOpen() || target().isClosed();
    } catch (NotYet | AppGoneException none) {
      return true;
    }
  }

  void close(Target window) {
    driver.connection().root().post("Target.closeTarget", Map.of("targetId", window.id()));
    driver
        .waiter()
        .until(
            new Expectation(name, "to close"),
            driver.actionTimeout(),
            () -> {
              if (!window.isClosed() && driver.connection().isOpen()) {
                throw new NotYet("it was still open");
              }
              return true;
            });
  }

  /** Electron has no protocol method for this, but lets a page resize its own window. */
  void resize(Page page, Size wanted) {
    driver.until(
        new Expectation(name, "to be " + wanted.width() + "×" + wanted.height()),
        () -> {
          Size now = page.viewportSize();
          if (now.equals(wanted)) {
            return true;
          }
          Scope scope = resolve();
          double zoom =
              scope
                  .window()
                  .session()
                  .send("Page.getLayoutMetrics")
                  .path("cssVisualViewport")
                  .path("zoom")
                  .asDouble(1);
          scope
              .isolated()
              .call(PageScripts.locators(), "resize", wanted.width(), wanted.height(), zoom);
          throw new NotYet(
              "it was " + now.width() + "×" + now.height() + "; it may have a size limit");
        });
  }
}
