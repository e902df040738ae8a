package dev.cathode.vscode.internal.install;

import java.nio.file.Path;
import java.util.Optional;

/**
 * An installed editor.
 *
 * @param executable for the desktop the app itself, never its {@code bin/code} wrapper
 * @param version the version of VS Code that it is built on
 * @param appRoot the folder with {@code product.json}, {@code out} and the bundled extensions
 * @param node the Node.js that runs code-server; none for the desktop
 */
public record Editor(
    Kind kind,
    Path executable,
    EditorVersion version,
    Path appRoot,
    Product product,
    Optional<Path> node) {

  /** How the workbench is shown. */
  public enum Kind {
    DESKTOP,
    CODE_SERVER
  }

  /** Such as {@code Visual Studio Code 1.114.0}. */
  @Override
  public String toString() {
    return product.nameLong() + " " + version;
  }
}
