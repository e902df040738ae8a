package dev.cathode.vscode;

/**
 * A problem that an extension has reported in a file.
 *
 * @param file relative to the workspace; a URI if it is not a file on disk
 * @param line from 1, as the editor shows it; the column likewise
 * @param source such as {@code ts}, or empty; the code likewise
 */
public record Diagnostic(
    String file,
    int line,
    int column,
    Severity severity,
    String message,
    String source,
    String code) {
  /** How serious a problem is. */
  public enum Severity {
    ERROR,
    WARNING,
    INFORMATION,
    HINT
  }
}
