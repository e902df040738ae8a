package dev.cathode.vscode.internal.install;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * An installed editor.
 *
 * @param executable for the desktop the app itself, never its {@code code} wrapper
 * @param version the version of VS Code that it is built on
 * @param appRoot the folder with {@code product.json}, {@code out} and the bundled extensions
 * @param cli the start of a command line such as {@code --install-extension}. For code-server it is
 *     also the way to start the server, since some of its wrappers split arguments at spaces.
 * @param pathEntries folders that go in front of PATH
 */
public record Editor(
    Kind kind,
    Path executable,
    EditorVersion version,
    Path appRoot,
    Product product,
    List<String> cli,
    List<Path> pathEntries) {

  /** How the workbench is shown. */
  public enum Kind {
    DESKTOP,
    CODE_SERVER
  }

  /** The variables that {@link #cli} needs. */
  public Map<String, String> cliEnvironment() {
    return kind == Kind.DESKTOP ? Map.of("ELECTRON_RUN_AS_NODE", "1") : Map.of();
  }

  /** Such as {@code Visual Studio Code 1.114.0}. */
  @Override
  public String toString() {
    return product.nameLong() + " " + version;
  }
}
