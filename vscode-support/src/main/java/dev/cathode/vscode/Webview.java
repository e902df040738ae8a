package dev.cathode.vscode;

import dev.cathode.internal.driver.Place;
import dev.cathode.page.Frame;

/**
 * The document that an extension shows in a view, a panel or a custom editor. The handle is
 * resolved at each use, so it outlives new HTML, moving and a reload. Using a webview that is
 * hidden brings it back on screen.
 */
public final class Webview extends Frame {
  Webview(Place place) {
    super(place);
  }
}
