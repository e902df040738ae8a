package dev.cathode.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/** A chat's controls, as its profile names them. */
final class ChatUi {
  static final Script SCRIPT = Script.isolated(ChatUi.class, "/dev/cathode/chat/index.js");

  private final Frame frame;
  private final Place place;
  private final ChatProfile profile;
  private final Map<String, PartSelector> selectors;

  ChatUi(Frame frame, ChatProfile profile) {
    this.frame = frame;
    this.place = Place.of(frame);
    this.profile = profile.requireComplete();
    this.selectors = profile.forPage();
  }

  ChatProfile profile() {
    return profile;
  }

  Driver driver() {
    return place.driver();
  }

  /** One attempt at a page-side function. */
  private JsonNode call(String function, Object... arguments) {
    return place.resolve().isolated().call(SCRIPT, function, arguments);
  }

  void newChat() {
    click(ChatPart.NEW_CHAT);
    await("to be empty", "requireEmpty", selectors);
  }

  /** Types the prompt, begins the capture under this id, and sends. */
  void send(String prompt, String captureId, Consumer<World> onBegin) {
    boolean monaco = locate(ChatPart.COMPOSER);
    await("to be ready for a prompt", "requireIdle", selectors);
    Locator field = locator(ChatPart.COMPOSER);
    if (monaco) {
      field = field.locator(".native-edit-context, textarea.inputarea");
      field.press("ControlOrMeta+a");
      await("to take the prompt", "paste", prompt);
      await("to hold the prompt", "requirePasted", selectors, prompt);
    } else {
      field.fill(prompt);
    }
    boolean hasButton = profile.selector(ChatPart.SEND).isPresent();
    if (hasButton) {
      locate(ChatPart.SEND);
    }
    onBegin.accept(begin(captureId));
    if (hasButton) {
      locator(ChatPart.SEND).click();
    } else {
      field.press("Enter");
    }
  }

  private World begin(String captureId) {
    return driver()
        .until(
            new Expectation(toString(), "to be there"),
            () -> {
              World world = place.resolve().isolated();
              world.call(SCRIPT, "begin", captureId, selectors);
              return world;
            });
  }

  void click(ChatPart button) {
    locate(button);
    locator(button).first().click();
  }

  void await(String goal, String function, Object... arguments) {
    driver().until(new Expectation(toString(), goal), () -> call(function, arguments));
  }

  private Locator locator(ChatPart part) {
    return PartSelector.parse(profile.require(part)).in(frame);
  }

  /** Waits for the part, since the UI may still be loading, and tells whether it is Monaco. */
  private boolean locate(ChatPart part) {
    profile.require(part);
    Deadline deadline = Deadline.after(driver().actionTimeout());
    return driver()
        .waiter()
        .until(
            deadline,
            () -> call("locate", selectors, part.key()).asBoolean(),
            last -> {
              if (last.seen().startsWith("matched")) {
                throw misfit(part, last.seen() + " in " + deadline);
              }
              throw driver()
                  .waiter()
                  .unmet(new Expectation(toString(), "to be there"), deadline, last);
            });
  }

  /** The error for a selector that does not fit, with the markup that is there instead. */
  CathodeException misfit(ChatPart part, String seen) {
    String markup =
        driver()
            .waiter()
            .untilApart(
                Deadline.after(Duration.ZERO),
                () -> call("markup", selectors, part.key()).asText(),
                last -> "  (not to be read: " + last.seen() + ")");
    return new CathodeException(
        "The %s does not fit %s: \"%s\" (%s) %s. The markup is:\n%s"
            .formatted(profile, place.name(), part.key(), profile.require(part), seen, markup));
  }

  @Override
  public String toString() {
    return "the chat in " + place.name();
  }
}
