package dev.cathode.page;

import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Place;
import java.util.List;
import java.util.Map;

/**
 * Numbers the interactive elements of outlines, for the agent tools. A number stands for one
 * element for good: once that has gone, or shows other content, it matches nothing.
 */
public final class ElementRefs {
  private final String issuer;
  private long next;

  /**
   * An outline with refs.
   *
   * @param labels the role and name of each element that has a ref in the text, in order
   */
  public record Outline(String text, Map<Long, String> labels) {}

  /**
   * One step of a suggested locator.
   *
   * @param by {@code role}, {@code label}, {@code text}, {@code placeholder}, {@code testid},
   *     {@code css}, {@code has-text} or {@code nth}
   * @param name the accessible name that goes with a role, or empty
   */
  public record Link(String by, String value, String name) {}

  /**
   * Starts or goes on numbering. The refs live in the pages, so they outlast the connection.
   *
   * @param issuer a word that no page can guess, which keeps these refs apart from any others
   * @param next a number above all that this issuer has given
   */
  public ElementRefs(String issuer, long next) {
    this.issuer = issuer;
    this.next = next;
  }

  /** The number that the next new element will get. */
  public long next() {
    return next;
  }

  /** As {@link Searchable#ariaSnapshot}, with a ref on each interactive element. */
  public Outline outline(Searchable root) {
    return AriaSnapshot.of(new Query(Place.of(root), root.selector, root.timeout()), this);
  }

  /** The element with the number, if it is in this very frame. */
  public Locator in(Frame frame, long number) {
    return frame.then(
        "[ref=e" + number + "]",
        Map.of("kind", "ref", "value", Map.of("issuer", issuer, "number", number)));
  }

  /** The steps, from its frame, that find the one element alone: by role or label if possible. */
  public static List<Link> suggest(Locator element) {
    Query query = element.query();
    String testId = query.driver().settings().get(Setting.TEST_ID_ATTRIBUTE);
    return query
        .until("to be there", scope -> query.call(scope, "suggest", testId))
        .valueStream()
        .map(
            link ->
                new Link(
                    link.path("by").asText(),
                    link.path("value").asText(),
                    link.path("name").asText()))
        .toList();
  }

  Map<String, ?> numbering() {
    return Map.of("issuer", issuer, "next", next);
  }

  void seen(long number) {
    next = Math.max(next, number + 1);
  }
}
