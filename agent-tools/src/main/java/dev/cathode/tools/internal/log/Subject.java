package dev.cathode.tools.internal.log;

import java.nio.file.Path;
import java.util.List;

/**
 * What a log's calls were made on, as far as a test needs it to start the same.
 *
 * @param address the app's path, or the debugging address
 * @param variables the names of the environment variables that were set, without their values
 */
public record Subject(
    Kind kind,
    String address,
    List<String> args,
    List<String> variables,
    List<String> extensions,
    String workspace,
    List<String> userSettings) {
  /** The kinds of target. */
  public enum Kind {
    APP,
    EXECUTABLE,
    VSCODE,
    BROWSER,
    ATTACH
  }

  /** The same arguments and variables, for an app that the test is to launch. */
  public Subject launching(Kind other, Path path) {
    return new Subject(
        other,
        path.toAbsolutePath().normalize().toString(),
        args,
        variables,
        List.of(),
        "",
        List.of());
  }
}
