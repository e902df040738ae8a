package dev.cathode.vscode.parts;

import static dev.cathode.internal.wait.Expectation.some;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.HandleAssert;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Retrying assertions on a list of texts, which are compared whole and in the same case. */
public final class LiveListAssert extends HandleAssert<LiveListAssert, LiveList> {
  private Live<List<String>> live;

  LiveListAssert(LiveList actual) {
    super(actual, LiveListAssert.class, "doesNotContain");
    live = actual.live;
  }

  /** Another timeout for the assertions that follow. */
  public LiveListAssert withTimeout(Duration timeout) {
    live = live.within(timeout);
    return this;
  }

  public LiveListAssert containsExactly(String... texts) {
    List<String> wanted = List.of(texts);
    return expect("to be " + spell(wanted), wanted, wanted::equals);
  }

  public LiveListAssert containsExactlyInAnyOrder(String... texts) {
    List<String> wanted = Stream.of(texts).sorted().toList();
    return expect(
        "to be, in any order, " + spell(wanted),
        wanted,
        seen -> seen.stream().sorted().toList().equals(wanted));
  }

  public LiveListAssert contains(String... texts) {
    List<String> wanted = some(texts);
    return expect("to include " + spell(wanted), wanted, seen -> seen.containsAll(wanted));
  }

  public LiveListAssert doesNotContain(String... texts) {
    List<String> unwanted = some(texts);
    String none = "none of " + spell(unwanted);
    return expect(
        "to include " + none,
        none,
        seen -> {
          if (!Collections.disjoint(seen, unwanted)) {
            return false;
          }
          actual.requireComplete.run();
          return true;
        });
  }

  public LiveListAssert hasSize(int size) {
    return expect("to number " + size, size, seen -> seen.size() == size);
  }

  public LiveListAssert isEmpty() {
    return expect("to be none", List.of(), List::isEmpty);
  }

  private LiveListAssert expect(String goal, Object expected, Predicate<List<String>> passes) {
    live.expect(
        info,
        goal,
        expected,
        passes,
        seen ->
            seen.isEmpty() ? "there were none" : "there were " + seen.size() + ": " + spell(seen));
    return this;
  }

  private static String spell(List<String> texts) {
    return Phrases.cut(texts.stream().map(Phrases::quote).toList().toString(), 1000);
  }
}
