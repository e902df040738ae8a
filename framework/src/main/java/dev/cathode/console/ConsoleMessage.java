package dev.cathode.console;

/**
 * A console message, an uncaught error or a crash.
 *
 * @param source the URL of the window or frame, or {@link #MAIN_PROCESS}
 */
public record ConsoleMessage(Kind kind, String text, String source) {
  /** The source of what comes from Electron's main process. */
  public static final String MAIN_PROCESS = "main process";

  /** What kind of message it is. */
  public enum Kind {
    /** {@code console.log}, {@code info}, {@code debug} and the like. */
    LOG,
    WARNING,
    /** {@code console.error}, or a failed {@code console.assert}. */
    ERROR,
    /** An exception or a rejection that nothing caught. */
    UNCAUGHT,
    CRASH
  }

  /** Whether it is an error of any kind: logged, uncaught, or a crash. */
  public boolean isError() {
    return kind != Kind.LOG && kind != Kind.WARNING;
  }
}
