package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.HandleAssert;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Retrying assertions on a text, in which case and white space count. */
public final class LiveTextAssert extends HandleAssert<LiveTextAssert, LiveText> {
  private static final int SHOWN = 2000;

  private Live<String> live;

  LiveTextAssert(LiveText actual) {
    super(actual, LiveTextAssert.class, "isNotEqualTo or doesNotContain with a String");
    live = actual.live;
  }

  /** Another timeout for the assertions that follow. */
  public LiveTextAssert withTimeout(Duration timeout) {
    live = live.within(timeout);
    return this;
  }

  @Override
  public LiveTextAssert isEqualTo(Object text) {
    return expect("to be " + Phrases.quote(text.toString()), text, text::equals);
  }

  @Override
  public LiveTextAssert isNotEqualTo(Object text) {
    if (!(text instanceof String)) {
      return super.isNotEqualTo(text);
    }
    String other = Phrases.quote(text.toString());
    return expect("not to be " + other, "not " + other, seen -> !text.equals(seen));
  }

  public LiveTextAssert isEmpty() {
    return isEqualTo("");
  }

  public LiveTextAssert contains(String part) {
    return expect("to contain " + Phrases.quote(part), part, seen -> seen.contains(part));
  }

  public LiveTextAssert doesNotContain(String part) {
    String quoted = Phrases.quote(part);
    return expect(
        "not to contain " + quoted,
        "no " + quoted,
        seen -> {
          if (seen.contains(part)) {
            return false;
          }
          actual.requireWhole.run();
          return true;
        });
  }

  /** One of its lines is exactly this, as a command's output is but the command itself is not. */
  public LiveTextAssert containsLine(String line) {
    return expect(
        "to have the line " + Phrases.quote(line),
        line,
        seen -> seen.lines().anyMatch(line::equals));
  }

  public LiveTextAssert containsPattern(String regex) {
    return containsPattern(Pattern.compile(regex));
  }

  public LiveTextAssert containsPattern(Pattern pattern) {
    return expect("to contain /" + pattern + "/", pattern.pattern(), pattern.asPredicate());
  }

  private LiveTextAssert expect(String goal, Object expected, Predicate<String> passes) {
    live.expect(info, goal, expected, passes, LiveTextAssert::spell);
    return this;
  }

  private static String spell(String text) {
    if (text.length() > SHOWN) {
      return "it ended in:\n" + text.substring(text.length() - SHOWN);
    }
    return text.isEmpty() ? "it was empty" : "it was:\n" + text;
  }
}
