package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.Map;

/** Resolves the frame that an {@code <iframe>} or {@code <webview>} element shows. */
final class FrameElements {
  private static final Duration GUEST_PATIENCE = Duration.ofMillis(500);

  private FrameElements() {}

  static Place contentOf(Query element) {
    return new Place(element.driver(), "the frame " + element, () -> resolve(element));
  }

  private static Scope resolve(Query element) {
    Scope parent = element.place().resolve();
    int token;
    try {
      token = element.call(parent, "frameToken").asInt();
    } catch (NotYet absent) {
      throw new NotYet(
          "its frame was not there: " + absent.seen(), absent.actual(), absent::details);
    }
    return shownBy(element.driver(), new Scope.Host(parent, element.place().name(), token));
  }

  static Scope shownBy(Driver driver, Scope.Host host) {
    // Asking the protocol takes two round trips, so each element's answer is kept.
    Map<Integer, String> known = host.parent().isolated().childFrames();
    String frameId = known.get(host.token());
    if (frameId == null) {
      frameId = frameId(driver, host);
      known.put(host.token(), frameId);
    }
    try {
      return new Scope(
          host.parent().window(), frameId, driver.targets().isolatedWorld(frameId), host);
    } catch (NotYet noDocument) {
      // An element that is moved in the DOM gets a new frame.
      known.remove(host.token());
      throw noDocument;
    }
  }

  private static String frameId(Driver driver, Scope.Host host) {
    JsonNode node =
        host.parent()
            .isolated()
            .sendForNode(
                "DOM.describeNode", Map.of(), PageScripts.locators(), "hostOf", host.token())
            .path("node");
    return node.path("localName").asText().equals("webview")
        ? guestId(driver, host)
        : node.path("frameId").asText();
  }

  /** See {@code guests.js}. */
  private static String guestId(Driver driver, Scope.Host host) {
    World embedder = host.parent().isolated();
    String word = "cathode-guest-" + System.identityHashCode(embedder) + "-" + host.token();
    for (Target page : driver.targets().all()) {
      if (page.window() == page && page != host.parent().window() && hasHeard(driver, page, word)) {
        return page.id();
      }
    }
    embedder.call(PageScripts.locators(), "tellGuest", host.token(), word);
    throw new NotYet("its <webview> had no page");
  }

  private static boolean hasHeard(Driver driver, Target page, String word) {
    try {
      World world = driver.targets().isolatedWorld(page.id());
      Reply reply = world.postOnce(PageScripts.START, "hasHeard", word);
      return reply.endsBy(Deadline.after(GUEST_PATIENCE)) && world.result(reply).asBoolean();
    } catch (NotYet | AppGoneException unavailable) {
      return false;
    }
  }
}
