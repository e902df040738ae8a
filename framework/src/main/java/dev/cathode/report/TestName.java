package dev.cathode.report;

/**
 * Which test a report is about.
 *
 * @param id the same for every attempt and trial of one test
 * @param suite what it belongs to, such as its class
 * @param group the tests that always stay in one shard have the same
 */
public record TestName(String id, String suite, String name, String group) {
  /** A test that is known by its suite and name alone. */
  public static TestName of(String suite, String name) {
    return new TestName(suite + "#" + name, suite, name, suite + "#" + name);
  }
}
