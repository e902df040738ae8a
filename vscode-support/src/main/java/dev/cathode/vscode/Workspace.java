package dev.cathode.vscode;

import dev.cathode.vscode.internal.files.FileNames;
import dev.cathode.vscode.internal.files.WorkspaceFiles;
import java.nio.file.Path;

/** The files that the editor has open: a private copy, unless they were opened in place. */
public final class Workspace {
  private final WorkspaceFiles files;

  Workspace(WorkspaceFiles files) {
    this.files = files;
  }

  /** The open folder, or the folder that holds the open {@code .code-workspace} file. */
  public Path root() {
    return files.root();
  }

  /** The path of a file, which need not exist, given relative to {@link #root}. */
  public Path path(String relative) {
    return FileNames.resolve(root(), relative).normalize();
  }

  @Override
  public String toString() {
    return "workspace " + root();
  }
}
