package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.World;
import dev.cathode.internal.wait.NotYet;
import java.util.Map;

/** Resolves the frame that an {@code <iframe>} or {@code <webview>} element shows. */
final class FrameElements {

  private FrameElements() {}

  static Place contentOf(Query host) {
    String name = "the frame " + host;
    return new Place(host.driver(), name, () -> resolve(host));
  }

  private static Scope resolve(Query host) {
    Scope parent = host.place().resolve();
    int token;
    try {
      token = host.call(parent, "frameToken").asInt();
    } catch (NotYet absent) {
      throw new NotYet(
          "its frame was not there: " + absent.seen(), absent.actual(), absent::details);
    }
    // Asking the protocol takes two round trips, so each element's answer is kept.
    Map<Integer, String> known = parent.isolated().childFrames();
    String frameId = known.computeIfAbsent(token, key -> frameId(parent, key));
    try {
      World isolated = host.driver().targets().isolatedWorld(frameId);
      return new Scope(
          parent.window(), frameId, isolated, new Scope.Host(parent, host.place().name(), token));
    } catch (NotYet noDocument) {
      // An element that is moved in the DOM gets a new frame.
      known.remove(token);
      throw noDocument;
    }
  }

  private static String frameId(Scope parent, int token) {
    JsonNode node =
        parent
            .isolated()
            .sendForNode("DOM.describeNode", Map.of(), PageScripts.locators(), "frameOwner", token);
    return node.path("node").path("frameId").asText();
  }
}
