package dev.cathode.page;

import dev.cathode.internal.script.Script;

/** The page-side code. */
final class PageScripts {
  /** Runs in every document from its start, and exports the input guard. */
  static final Script START = Script.isolated(PageScripts.class, "/dev/cathode/page/start.js");

  private PageScripts() {}

  /** Installed in a document when it is first looked at. */
  static Script locators() {
    return Locators.SCRIPT;
  }

  private static final class Locators {
    static final Script SCRIPT = Script.isolated(PageScripts.class, "/dev/cathode/page/index.js");
  }
}
