package dev.cathode.internal.wait;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An attempt found that things are not as needed, though they may become so. It is thrown from any
 * depth of an attempt and caught by {@link Waiter}; users never see it.
 */
public class NotYet extends RuntimeException {
  private final transient @Nullable Object actual;
  private final transient Supplier<String> details;

  /**
   * Says what was seen.
   *
   * @param seen follows "but after 10 s", such as {@code it was hidden}
   */
  public NotYet(String seen) {
    this(seen, seen, () -> "");
  }

  /**
   * Says what was seen, with more for the failure.
   *
   * @param actual the value that an IDE shows beside the expected one
   * @param details further lines, computed only if this turns out to be the last attempt
   */
  public NotYet(String seen, @Nullable Object actual, Supplier<String> details) {
    super(seen, null, false, false);
    this.actual = actual;
    this.details = details;
  }

  /** None of the things seen so far is the awaited one; the failure lists the last of them. */
  public static <T> NotYet among(String plural, List<T> seen, Function<T, String> show) {
    if (seen.isEmpty()) {
      return new NotYet("there were no " + plural);
    }
    String summary = "none of " + seen.size() + " fitted";
    return new NotYet(
        summary,
        summary,
        () ->
            seen.stream()
                .skip(Math.max(0, seen.size() - 10))
                .map(one -> "\n  " + Phrases.cut(show.apply(one), 300))
                .collect(Collectors.joining("", "The last " + plural + ":", "")));
  }

  public String seen() {
    return String.valueOf(getMessage());
  }

  /** What was seen, with one full stop at its end. */
  public String sentence() {
    return seen().endsWith(".") ? seen() : seen() + ".";
  }

  public @Nullable Object actual() {
    return actual;
  }

  /** The further lines, or nothing if the page can no longer give them. */
  public String details() {
    try {
      return details.get();
    } catch (NotYet | CathodeException unavailable) {
      return "";
    }
  }
}
