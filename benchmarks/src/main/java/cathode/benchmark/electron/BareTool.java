package cathode.benchmark.electron;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The floor: trusted input over a WebSocket, with no checks, no retries and no log. */
final class BareTool implements Tool {
  private final Shop shop = new Shop();
  private final BareSocket socket = new BareSocket(shop.endpoint());

  BareTool() {
    // The window's first, empty document does not outlive this.
    String loaded =
        "new Promise(done => window.shop ? done(true) : addEventListener('load', () => done(!!window.shop)))";
    boolean ready;
    do {
      ready = evaluate(loaded).asBoolean();
    } while (!ready);
  }

  private static String element(Find find) {
    return "document.querySelector('" + find.css() + "')";
  }

  @Override
  public JsonNode evaluate(String expression) {
    Map<String, ?> params =
        Map.of("expression", expression, "returnByValue", true, "awaitPromise", true);
    return socket.post("Runtime.evaluate", params).join().at("/result/result/value");
  }

  @Override
  public double number(String expression) {
    return evaluate(expression).asDouble();
  }

  @Override
  public String text(Find element) {
    return evaluate(element(element) + ".textContent").asText();
  }

  @Override
  public void expectText(Find element, String text) {
    evaluate(
        """
        new Promise(done => {
          const element = %s;
          if (element.textContent === '%s') return done();
          new MutationObserver((_, observer) => {
            if (element.textContent === '%2$s') done(observer.disconnect());
          }).observe(element, {childList: true});
        })"""
            .formatted(element(element), text));
  }

  @Override
  public void click(Find element) {
    JsonNode box = evaluate(element(element) + ".getBoundingClientRect().toJSON()");
    double x = box.path("x").asDouble() + box.path("width").asDouble() / 2;
    double y = box.path("y").asDouble() + box.path("height").asDouble() / 2;
    dispatch(
        "Input.dispatchMouseEvent",
        List.of("mousePressed", "mouseReleased").stream()
            .map(type -> Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1))
            .toList());
  }

  @Override
  public void fill(Find field, String text) {
    evaluate(element(field) + ".select()");
    dispatch("Input.insertText", List.of(Map.of("text", text)));
  }

  @Override
  public void type(Find field, String text) {
    evaluate(element(field) + ".focus()");
    List<Map<String, ?>> events = new ArrayList<>();
    for (String key : text.codePoints().mapToObj(Character::toString).toList()) {
      events.add(Map.of("type", "keyDown", "key", key, "text", key));
      events.add(Map.of("type", "keyUp", "key", key));
    }
    dispatch("Input.dispatchKeyEvent", events);
  }

  private void dispatch(String method, List<? extends Map<String, ?>> events) {
    events.stream()
        .map(event -> socket.post(method, event))
        .toList()
        .forEach(CompletableFuture::join);
  }

  @Override
  public byte[] screenshot() {
    JsonNode reply = socket.post("Page.captureScreenshot", Map.of("optimizeForSpeed", true)).join();
    return Base64.getDecoder().decode(reply.at("/result/data").asText());
  }

  @Override
  public void close() {
    socket.close();
    shop.close();
  }
}
