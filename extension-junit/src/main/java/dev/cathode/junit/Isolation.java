package dev.cathode.junit;

/**
 * Which tests share one running app. Tests that share one never overlap, also under parallel
 * execution. Between them VS Code and the scripted model are reset, and a dead or frozen app is
 * launched again.
 */
public enum Isolation {
  /** A fresh app for each test. */
  TEST,
  /** One app for the class and its nested classes. */
  CLASS,
  /** One app for all tests of the run that ask for it with the same options. */
  RUN
}
