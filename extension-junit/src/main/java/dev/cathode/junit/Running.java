package dev.cathode.junit;

import dev.cathode.app.ElectronApp;
import dev.cathode.page.Page;
import dev.cathode.vscode.VsCode;

/** A launched app or editor. */
sealed interface Running extends AutoCloseable permits RunningApp, RunningEditor {
  ElectronApp app();

  /** The window that a {@code Page} parameter stands for. */
  Page page();

  /** The editor, for a handle that only VS Code has. */
  VsCode editor(String wanted);

  boolean isAlive();

  /** Undoes what the last test left behind, as far as that can be done. */
  void reset();

  /** Its name and version, for reports. */
  String description();

  @Override
  void close();
}
