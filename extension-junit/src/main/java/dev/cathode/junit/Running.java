package dev.cathode.junit;

import dev.cathode.app.ElectronApp;
import dev.cathode.internal.driver.Driven;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import dev.cathode.page.Page;
import dev.cathode.vscode.VsCode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A launched app or editor. */
sealed interface Running extends AutoCloseable permits RunningApp, RunningEditor {
  ElectronApp app();

  /** The window that a {@code Page} parameter stands for. */
  Page page();

  /** That window, if it is known without waiting for it. */
  Optional<Page> knownPage();

  /** Puts on the timeline what the test has changed in the workspace, if there is one. */
  void reportChanges();

  default Driver driver() {
    return Driven.driverOf(app());
  }

  /** Whether no window is frozen. What they logged before has arrived when this returns. */
  default boolean answers() {
    Deadline deadline = Deadline.after(Duration.ofSeconds(5));
    List<Reply> replies =
        driver().targets().all().stream()
            .map(target -> target.session().post("Runtime.evaluate", Map.of("expression", "0")))
            .toList();
    return replies.stream().allMatch(reply -> reply.endsBy(deadline));
  }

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
