package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.cdp.CdpException;
import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.page.Searchable;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.install.EditorVersion;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One window of an editor, as the workbench's parts use it. */
public record EditorWindow(Page page, Bridge bridge, Selectors selectors) {
  private static final Script WORKBENCH =
      Script.isolated(EditorWindow.class, "/dev/cathode/vscode/internal/window/workbench.js");

  /** The version of an editor that Cathode did not start. One that does not tell counts as new. */
  public static EditorVersion versionShownIn(Page page) {
    Place place = Place.of(page);
    JsonNode version =
        place
            .driver()
            .until(
                new Expectation(page.toString(), "to be loaded"),
                () -> place.resolve().isolated().call(WORKBENCH, "version"));
    if (!version.isTextual()) {
      throw new CathodeException("Its window shows " + page.url() + ", which is not a workbench.");
    }
    return EditorVersion.parse(version.asText().isEmpty() ? "1.999" : version.asText());
  }

  /** Steps, waits, settings and the timeline. */
  public Driver driver() {
    return Place.of(page).driver();
  }

  /** The elements that the selector with this key finds. */
  public Locator locator(String key) {
    return within(page, key);
  }

  /** The same inside a locator or frame. Messages give the key, which is shorter than the CSS. */
  public Locator within(Searchable outer, String key) {
    Locator found = outer.locator(selectors.css(key));
    return (Locator) CustomSearch.spelled(outer, found, "part(\"" + key + "\")");
  }

  /** The window as a frame, whose locators run a preparation before each look. */
  public Frame preparedBy(Runnable preparation) {
    Place place = Place.of(page);
    Supplier<Scope> prepared =
        () -> {
          preparation.run();
          return place.resolve();
        };
    return new Frame(new Place(driver(), place.name(), prepared));
  }

  /** Calls a function of a script in Cathode's world of the window. Belongs inside a wait. */
  public JsonNode call(Script script, String function, @Nullable Object... args) {
    return Place.of(page).resolve().isolated().call(script, function, args);
  }

  /** Calls a function of {@code workbench.js}. Belongs inside a wait. */
  public JsonNode call(String function, @Nullable Object... args) {
    return call(WORKBENCH, function, args);
  }

  /** The bridge, for a purpose that has no way through the user interface. */
  public Bridge bridgeFor(String purpose) {
    if (!bridge.exists()) {
      throw Bridge.missingFor(purpose);
    }
    return bridge;
  }

  /** Runs an operation that may answer with what it has {@code seen}. Belongs inside a wait. */
  public JsonNode ask(String operation, @Nullable Object... args) {
    JsonNode answer = bridge.call(operation, args);
    if (answer.has("seen")) {
      throw new NotYet(answer.path("seen").asText());
    }
    return answer;
  }

  /** Waits until the workbench has restored its layout. */
  public void awaitStarted(Duration timeout) {
    driver()
        .until(
            new Expectation(page.toString(), "to start"),
            timeout,
            () -> call("requireStarted", selectors.part("workbench")));
  }

  /** Throws if the app has gone or the window has crashed. */
  public void requireAlive() {
    try {
      Place.of(page).resolve();
    } catch (NotYet loading) {
      // A window between two documents is alive.
    }
  }

  /** What is wrong with the window or its display, if anything. */
  public Optional<String> trouble() {
    try {
      Place.of(page)
          .resolve()
          .window()
          .session()
          .post("Runtime.evaluate", Map.of("expression", "0"))
          .await(Deadline.after(Deadline.SIGN_OF_LIFE));
      // An idle window goes on answering while its display is frozen.
      return Optional.of(driver().connection().explainSilence())
          .filter(found -> !found.isEmpty())
          .map(found -> "The window answers." + found);
    } catch (NotYet loading) {
      return Optional.empty();
    } catch (CdpException silent) {
      return Optional.of("The cause may be in the window: " + silent.getMessage());
    }
  }
}
