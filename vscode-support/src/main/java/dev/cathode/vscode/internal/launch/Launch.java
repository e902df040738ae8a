package dev.cathode.vscode.internal.launch;

import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.files.WorkspaceFiles;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.profile.Manifest;
import dev.cathode.vscode.internal.profile.Profile;
import dev.cathode.vscode.internal.profile.WarmCaches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Everything that starting an editor needs, checked and prepared. */
public record Launch(
    Editor editor,
    Path electron,
    Profile profile,
    WorkspaceFiles workspace,
    EditorArgs args,
    Map<String, String> env,
    Settings settings,
    Timeline timeline) {

  /** The executable that shows the workbench. */
  public static Path electronFor(Editor editor, Settings settings) {
    return editor.kind() == Editor.Kind.DESKTOP
        ? editor.executable()
        : ElectronRuntime.standalone(settings);
  }

  /** Starts the editor. Its window may still be loading. */
  public RunningEditor start(Deadline deadline) {
    EditorEnvironment.requireRoomForSockets(env);
    return editor.kind() == Editor.Kind.DESKTOP
        ? Desktop.start(this)
        : CodeServer.start(this, deadline);
  }

  /** The arguments that both kinds of editor take. */
  List<String> commonArgs() {
    List<String> common =
        new ArrayList<>(
            List.of(
                "--user-data-dir=" + profile.userData(),
                "--extensions-dir=" + profile.extensionsFolder(),
                "--locale=" + args.locale(),
                "--disable-workspace-trust",
                "--disable-telemetry"));
    profile.extensions().stream()
        .filter(Manifest::usesProposedApi)
        .forEach(extension -> common.add("--enable-proposed-api=" + extension.id()));
    return common;
  }

  Map<String, String> variables() {
    Map<String, String> variables = new HashMap<>(EditorEnvironment.of(profile, System.getenv()));
    variables.putAll(env);
    return variables;
  }

  /** Options for the Electron process that shows the workbench. */
  LaunchOptions window() {
    LaunchOptions options =
        LaunchOptions.executable(electron)
            .withSettings(settings)
            .withTimeline(timeline)
            .withoutMainProcess()
            .withArgs(WarmCaches.V8_FLAGS)
            // Secrets stay in the profile, where a template can carry them, and out of the
            // keychain.
            .withArgs("--password-store=basic", "--use-mock-keychain");
    for (String name : System.getenv().keySet()) {
      options = EditorEnvironment.isInherited(name) ? options : options.withoutEnv(name);
    }
    for (Map.Entry<String, String> variable : variables().entrySet()) {
      options = options.withEnv(variable.getKey(), variable.getValue());
    }
    return options;
  }
}
