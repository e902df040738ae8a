package dev.cathode.junit;

import dev.cathode.app.ElectronApp;
import dev.cathode.page.Page;
import dev.cathode.vscode.VsCode;
import java.util.Optional;

/** A launched VS Code. */
record RunningEditor(VsCode code) implements Running {
  @Override
  public ElectronApp app() {
    return code.app();
  }

  @Override
  public Page page() {
    return code.workbench();
  }

  @Override
  public VsCode editor(String wanted) {
    return code;
  }

  @Override
  public boolean isAlive() {
    return code.isAlive();
  }

  @Override
  public void reset() {
    code.reset();
  }

  @Override
  public Optional<Page> knownPage() {
    return Optional.of(page());
  }

  @Override
  public void reportChanges() {
    code.workspace().reportChanges();
  }

  @Override
  public String description() {
    return code.toString();
  }

  @Override
  public void close() {
    code.close();
  }
}
