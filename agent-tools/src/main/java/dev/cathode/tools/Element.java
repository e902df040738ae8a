package dev.cathode.tools;

import dev.cathode.page.ElementRefs;
import dev.cathode.page.Locator;

/**
 * The one element that a caller named.
 *
 * @param frame the document that it is in
 */
record Element(Locator locator, Route frame) {
  /** An expression that finds it by role or label. Ask before acting, while it is still there. */
  String code() {
    return frame.then(ElementRefs.suggest(locator)).code().get();
  }
}
