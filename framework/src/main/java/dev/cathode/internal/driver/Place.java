package dev.cathode.internal.driver;

import dev.cathode.internal.script.World;
import dev.cathode.internal.wait.NotYet;
import java.util.function.Supplier;

/**
 * The description of a window or frame, which is resolved at each use.
 *
 * @param name as messages give it, such as {@code webview "loopagent.chat"}
 * @param resolver finds the live document, or throws {@link NotYet}
 */
public record Place(Driver driver, String name, Supplier<Scope> resolver) {
  /** The description behind a frame, for Cathode's own packages. */
  public static Place of(Placed frame) {
    return frame.place;
  }

  public Scope resolve() {
    driver.connection().root().requireAlive();
    return resolver.get();
  }

  /** The page's own world. */
  public World mainWorld() {
    return driver.targets().mainWorld(resolve().frameId());
  }
}
