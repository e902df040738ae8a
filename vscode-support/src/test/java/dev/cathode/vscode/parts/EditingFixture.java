package dev.cathode.vscode.parts;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.SharedEditor;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** The shared editor, with files that a test writes for itself. */
@Tag("app")
@ExtendWith(SharedEditor.class)
abstract class EditingFixture {
  Workbench workbench;
  Workspace files;

  @BeforeEach
  void take(Workbench shared, Workspace workspace) {
    workbench = shared;
    files = workspace;
  }

  TextEditor open(String path, String text) throws IOException {
    Fixtures.write(files.path(path), text);
    return workbench.textEditor(path);
  }

  void assertWouldFailSaying(Runnable action, String... parts) {
    WouldFail.assertSays(workbench, action, parts);
  }
}
