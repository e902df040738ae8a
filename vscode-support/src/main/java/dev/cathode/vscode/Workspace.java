package dev.cathode.vscode;

import dev.cathode.files.WatchedFolder;
import dev.cathode.internal.driver.Driver;
import dev.cathode.vscode.internal.files.NativeNames;
import dev.cathode.vscode.internal.files.WorkspaceFiles;
import java.nio.file.Path;

/**
 * The files that the editor has open: a private copy, unless they were opened in place. Changes to
 * a copy count from the launch or the last reset; in place they count from a {@link #checkpoint}.
 */
public final class Workspace extends WatchedFolder {
  Workspace(WorkspaceFiles files, Driver driver) {
    super(files.baseline(), driver.timeline(), driver.settings());
  }

  /**
   * The path of a file, which need not exist, given relative to the open folder, or to the folder
   * that holds the open {@code .code-workspace} file.
   */
  public Path path(String relative) {
    return NativeNames.resolve(root(), relative).normalize();
  }

  @Override
  public String toString() {
    return "workspace " + root();
  }
}
