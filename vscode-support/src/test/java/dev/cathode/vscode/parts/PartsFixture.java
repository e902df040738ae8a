package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.Place;
import dev.cathode.vscode.SharedEditor;
import dev.cathode.vscode.Workbench;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** The shared editor, with what the extension in {@code fixtures/parts} has seen in this test. */
@Tag("app")
@ExtendWith(SharedEditor.class)
abstract class PartsFixture {
  Workbench workbench;

  @BeforeEach
  void forget(Workbench shared) {
    workbench = shared;
    workbench.executeCommand("parts.forget");
  }

  /** What the user has made the extension do. */
  LiveList done() {
    return new LiveList(
        Place.of(workbench).driver(),
        "the extension's records",
        () ->
            ((List<?>) workbench.executeCommand("parts.done"))
                .stream().map(String::valueOf).toList());
  }

  void assertWouldFailSaying(Runnable action, String... parts) {
    WouldFail.assertSays(workbench, action, parts);
  }
}
