package dev.cathode.internal.driver;

import dev.cathode.internal.script.World;
import org.jspecify.annotations.Nullable;

/**
 * The live document that a frame's description stands for, good for one attempt.
 *
 * @param isolated Cathode's world in it
 * @param host the element that shows it, unless it is a window's own
 */
public record Scope(Target window, String frameId, World isolated, @Nullable Host host) {
  /**
   * An {@code <iframe>} or {@code <webview>} element.
   *
   * @param token names the element to the page-side code of {@code parent}
   */
  public record Host(Scope parent, String parentName, int token) {}

  /** Whether the world is that of a frame around this one. */
  public boolean isInside(World world) {
    return host != null && (host.parent().isolated() == world || host.parent().isInside(world));
  }
}
