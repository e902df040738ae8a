package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Uses of the keyboard on an element. Keys that would reach another element are sent again. */
final class KeyboardAction {
  /** Keeps each round of typing well within a call's deadline. */
  private static final int KEYS_PER_ROUND = 100;

  /** No date, colour or number is longer, and the page needs no other value before it is typed. */
  private static final int LONGEST_CHECKED_VALUE = 400;

  private static final Pattern SECRET_FIELD =
      Pattern.compile("(?i)passw|passphrase|secret|api.?key");

  private final Query query;

  KeyboardAction(Query query) {
    this.query = query;
  }

  void focus() {
    query.until("to take the focus", scope -> prepare(scope, "", "focus", false));
  }

  /** Chromium would silently put U+FFFD in its place. */
  private static void requireWholeCharacters(String text) {
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
      throw new CathodeException(
          "The text has half of a surrogate pair, which cannot be typed. Set it with evaluate.");
    }
  }

  void fill(String text) {
    requireWholeCharacters(text);
    hideIfNamedSecret(text);
    perform(
        "to be editable",
        scope -> {
          if (prepare(scope, text, "startFill", Phrases.cut(text, LONGEST_CHECKED_VALUE))
              .is("done")) {
            return;
          }
          GuardedInput.Verdict verdict =
              send(
                  scope,
                  input -> {
                    if (text.isEmpty()) {
                      input.press(List.of(UsKeyboard.named("Delete")));
                    } else {
                      // Chromium would keep a CR, which no key and no paste can put in a field.
                      input.insertText(text.replace("\r\n", "\n").replace('\r', '\n'));
                    }
                  });
          if (verdict.delivered() == 0) {
            throw lostFocus(verdict);
          }
        });
  }

  void press(List<Key> chord) {
    perform(
        "to take keys",
        scope -> {
          prepare(scope, "", "focus", true);
          GuardedInput.Verdict verdict = send(scope, input -> input.press(chord));
          // A shortcut that the app takes in its main process is seen by no page at all.
          if (verdict.delivered() == 0 && verdict.stray().isPresent()) {
            throw lostFocus(verdict);
          }
        });
  }

  void type(String text) {
    requireWholeCharacters(text);
    hideIfNamedSecret(text);
    List<Key> keys = UsKeyboard.typing(text);
    AtomicInteger typed = new AtomicInteger();
    do {
      int end = Math.min(keys.size(), typed.get() + KEYS_PER_ROUND);
      perform(
          "to take keys",
          scope -> {
            prepare(scope, text, "focus", true);
            GuardedInput.Verdict verdict =
                send(scope, input -> input.type(keys.subList(typed.get(), end)));
            if (verdict.stray().isPresent() && verdict.delivered() < end - typed.get()) {
              typed.addAndGet(verdict.delivered());
              throw lostFocus(verdict);
            }
            typed.set(end);
          });
    } while (typed.get() < keys.size());
  }

  private void perform(String goal, Consumer<Scope> attempt) {
    query.until(
        goal,
        scope -> {
          synchronized (InputState.of(scope.window())) {
            attempt.accept(scope);
            return true;
          }
        });
  }

  private Sighting prepare(Scope scope, String text, String function, Object argument) {
    focusFrames(scope);
    JsonNode report = query.call(scope, function, argument);
    if (report.path("password").asBoolean()) {
      query.driver().timeline().hide(text);
    }
    try {
      Sighting field = Sighting.inWindow(scope, report, false);
      query.driver().timeline().actedOn(field.element());
      return field;
    } catch (NotYet notYet) {
      GuardedInput.cancel(scope);
      throw notYet;
    }
  }

  private static void focusFrames(Scope scope) {
    Scope.Host host = scope.host();
    if (host != null) {
      focusFrames(host.parent());
      host.parent().isolated().call(PageScripts.locators(), "focusFrame", host.token());
    }
  }

  private GuardedInput.Verdict send(Scope scope, Consumer<Input> events) {
    return GuardedInput.send(query.driver(), scope, "keys", events);
  }

  /** A field that is never found cannot say that it is for a password, but its locator may. */
  private void hideIfNamedSecret(String text) {
    if (SECRET_FIELD.matcher(query.selector().toString()).find()) {
      query.driver().timeline().hide(text);
    }
  }

  private NotYet lostFocus(GuardedInput.Verdict verdict) {
    query.driver().waiter().wake();
    return new NotYet(
        verdict
            .stray()
            .map(stray -> "the focus kept going to " + stray)
            .orElse("the keys did not reach it"));
  }
}
