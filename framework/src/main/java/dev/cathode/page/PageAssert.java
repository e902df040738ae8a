package dev.cathode.page;

import static dev.cathode.page.TextCondition.equalTo;
import static dev.cathode.page.TextCondition.matching;

import dev.cathode.internal.driver.Scope;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Retrying assertions on a window. A pattern need only be found in the text. */
public final class PageAssert extends RetryingAssert<PageAssert, Page> {
  PageAssert(Page actual) {
    super(actual, PageAssert.class);
  }

  public PageAssert hasTitle(String title) {
    return eventuallyHas("title", equalTo(title), Page::titleOf);
  }

  public PageAssert hasTitle(Pattern pattern) {
    return eventuallyHas("title", matching(pattern), Page::titleOf);
  }

  public PageAssert doesNotHaveTitle(String title) {
    return lacks("title", equalTo(title), Page::titleOf);
  }

  public PageAssert doesNotHaveTitle(Pattern pattern) {
    return lacks("title", matching(pattern), Page::titleOf);
  }

  public PageAssert hasUrl(String url) {
    return eventuallyHas("URL", equalTo(url), Page::urlOf);
  }

  public PageAssert hasUrl(Pattern pattern) {
    return eventuallyHas("URL", matching(pattern), Page::urlOf);
  }

  public PageAssert doesNotHaveUrl(String url) {
    return lacks("URL", equalTo(url), Page::urlOf);
  }

  public PageAssert doesNotHaveUrl(Pattern pattern) {
    return lacks("URL", matching(pattern), Page::urlOf);
  }

  private PageAssert lacks(
      String property, TextCondition condition, Function<Scope, String> reader) {
    return eventuallyHas(
        property,
        condition.not(),
        scope -> {
          scope.isolated().call(PageScripts.locators(), "requireLoaded");
          return reader.apply(scope);
        });
  }

  /**
   * What the window shows matches the baseline of this name. A missing baseline fails; {@code
   * cathode.baselines.update} writes it.
   */
  public PageAssert matchesScreenshot(String name) {
    return matchesScreenshot(name, ScreenshotOptions.defaults());
  }

  /** As {@link #matchesScreenshot(String)}, with masks or another tolerance. */
  public PageAssert matchesScreenshot(String name, ScreenshotOptions options) {
    return eventuallyLooksLike(name, options, Screenshots::shotOfViewport);
  }
}
