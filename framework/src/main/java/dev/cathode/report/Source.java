package dev.cathode.report;

/**
 * A line of the test's code.
 *
 * @param file relative to the module's folder if it was found there, else its bare name
 * @param code the line itself, or nothing if the file was not found
 */
public record Source(String file, int line, String code) {
  /** Such as {@code TodoTest.java:12}. */
  @Override
  public String toString() {
    return file.substring(file.lastIndexOf('/') + 1) + ":" + line;
  }
}
