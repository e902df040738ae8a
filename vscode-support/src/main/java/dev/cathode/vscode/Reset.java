package dev.cathode.vscode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.config.Setting;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.profile.SettingsChange;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes a launched editor back to how it started, as far as that goes without a restart. */
final class Reset {
  private final Workbench workbench;
  private final EditorWindow window;
  private final Bridge bridge;
  private final LaunchedEditor editor;

  Reset(Workbench workbench) {
    this.workbench = workbench;
    this.window = workbench.window();
    this.editor = workbench.launched("A reset");
    this.bridge = editor.bridge();
  }

  void run() {
    editor.running().requireServerToAnswer(window.driver().settings().get(Setting.COMMAND_TIMEOUT));
    editor.bridge().forgetCrash();
    dismissDialogs();
    List<String> settingsFiles = Json.texts(bridge.call("reset.stopWork"));
    editor
        .profile()
        .settings()
        .restore()
        .forEach(changes -> bridge.call("reset.reloadSettings", changes));
    List<Path> restored = restoreWorkspace(settingsFiles);
    workbench.open(editor.workspace());
    bridge.call("reset.closeAll", restored);
  }

  /** A dialog blocks commands, and closing one may bring up the next. */
  private void dismissDialogs() {
    window
        .driver()
        .until(
            new Expectation("dialogs and menus", "to close"),
            () -> {
              JsonNode open = window.call("focusDialog", window.selectors().part("workbench"));
              if (open.isTextual()) {
                workbench.keyboard().press("Escape");
                throw new NotYet(Phrases.quote(open.asText()) + " was still open");
              }
              return true;
            });
  }

  private List<Path> restoreWorkspace(List<String> settingsFiles) {
    List<SettingsChange> changes =
        settingsFiles.stream().map(Path::of).map(SettingsChange::new).toList();
    List<Path> restored = new ArrayList<>(editor.workspace().restore());
    for (SettingsChange change : changes) {
      Map<String, JsonNode> values = change.sinceThen();
      if (!values.isEmpty()) {
        bridge.call("reset.reloadSettings", values, change.file());
        // VS Code may have written the file again, or created it.
        restored.addAll(editor.workspace().restore());
      }
    }
    return restored;
  }
}
