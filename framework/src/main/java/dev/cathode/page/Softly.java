package dev.cathode.page;

import java.util.function.Consumer;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.SoftAssertionsProvider;

/**
 * AssertJ's soft assertions, with those on locators and windows added. Each still retries until its
 * timeout; the failures are reported together at the end.
 *
 * <pre>{@code
 * Softly.check(softly -> {
 *   softly.assertThat(page.locator("h1")).hasText("Todo");
 *   softly.assertThat(page).hasTitle("Todo");
 * });
 * }</pre>
 */
public class Softly extends SoftAssertions {
  /** Runs the assertions, then fails with all that did not hold. */
  public static void check(Consumer<Softly> assertions) {
    SoftAssertionsProvider.assertSoftly(Softly.class, assertions);
  }

  public LocatorAssert assertThat(Locator locator) {
    return locator.assertThat().collectingInto(this::collectAssertionError);
  }

  public PageAssert assertThat(Page page) {
    return page.assertThat().collectingInto(this::collectAssertionError);
  }
}
