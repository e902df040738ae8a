package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.util.Map;
import java.util.function.Consumer;

/** Takes a window to another document, and waits until that has loaded. */
final class Navigation {
  private final Place place;
  private final Driver driver;

  Navigation(Place place) {
    this.place = place;
    this.driver = place.driver();
  }

  void to(String url) {
    go(
        "Navigate to " + url,
        session -> {
          String error =
              session.send("Page.navigate", Map.of("url", url)).path("errorText").asText();
          if (!error.isEmpty()) {
            throw new CathodeException("Cannot navigate to " + url + ": " + error);
          }
        });
  }

  void reload() {
    go(
        "Reload " + place.name(),
        session -> {
          // Asked to reload a <webview>'s guest, Chromium reloads the window around it.
          if (place.resolve().window().type().equals("webview")) {
            place.resolve().isolated().post(PageScripts.locators(), "reload");
          } else {
            session.send("Page.reload");
          }
        });
  }

  void throughHistory(String direction, int offset) {
    go(
        "Go " + direction,
        session -> {
          JsonNode history = session.send("Page.getNavigationHistory");
          JsonNode entry =
              history.path("entries").path(history.path("currentIndex").asInt() + offset);
          if (entry.isMissingNode()) {
            throw new CathodeException(
                "There is no page to go " + direction + " to in " + place.name() + ".");
          }
          session.send("Page.navigateToHistoryEntry", Map.of("entryId", entry.get("id")));
        });
  }

  private void go(String title, Consumer<Session> start) {
    driver.step(
        title,
        () -> {
          Target window =
              driver.until(new Expectation(place.name(), "to be open"), place::resolve).window();
          long before = window.navigations();
          start.accept(window.session());
          driver.until(
              new Expectation(place.name(), "to load"),
              driver.settings().get(Setting.COMMAND_TIMEOUT),
              () -> {
                window.session().requireAlive();
                if (window.navigations() == before || !window.isLoaded()) {
                  throw new NotYet(
                      window.navigations() == before
                          ? "it was still at "
                              + window.url()
                              + ". A beforeunload handler may have refused to leave"
                          : window.url() + " was still loading");
                }
                return true;
              });
        });
  }
}
