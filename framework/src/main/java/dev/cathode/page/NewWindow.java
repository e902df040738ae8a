package dev.cathode.page;

import dev.cathode.cdp.CdpException;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.wait.Expectation;
import java.util.Map;

/** Opens a tab through the protocol, or, since Electron refuses that, a window from a page. */
final class NewWindow {
  private static final String BLANK = "about:blank";

  private NewWindow() {}

  static Page open(Page opener, String url) {
    Page tab;
    try {
      tab =
          opener.waitForPopup(
              () ->
                  opener
                      .driver()
                      .connection()
                      .root()
                      .send("Target.createTarget", Map.of("url", BLANK)));
    } catch (CdpException e) {
      if (e.reason() != CdpException.Reason.REFUSED) {
        throw e;
      }
      return opener.waitForPopup(() -> askForWindow(opener, url));
    }
    if (!url.equals(BLANK)) {
      tab.navigate(url);
    }
    return tab;
  }

  private static void askForWindow(Page opener, String url) {
    opener
        .driver()
        .until(new Expectation(opener.toString(), "to be open"), Place.of(opener)::resolve)
        .isolated()
        .call(PageScripts.locators(), "openWindow", url);
  }
}
