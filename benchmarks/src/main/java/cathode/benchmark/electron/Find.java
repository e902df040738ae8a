package cathode.benchmark.electron;

/**
 * An element, and how a user would name it. A tool that has no such locator uses the CSS.
 *
 * @param name the button's name, the label or the text
 */
record Find(By by, String name, String css) {
  enum By {
    CSS,
    BUTTON,
    LABEL,
    TEXT
  }

  static Find css(String css) {
    return new Find(By.CSS, "", css);
  }

  static Find button(String name, String css) {
    return new Find(By.BUTTON, name, css);
  }

  static Find label(String name, String css) {
    return new Find(By.LABEL, name, css);
  }
}
