package dev.cathode.vscode.internal.launch;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import java.util.List;
import java.util.Optional;

/** Starts a desktop editor. */
final class Desktop {
  private Desktop() {}

  static RunningEditor start(Launch launch) {
    List<String> args = launch.commonArgs();
    args.addAll(
        List.of(
            "--skip-welcome",
            "--skip-release-notes",
            "--disable-updates",
            "--disable-experiments",
            "--disable-crash-reporter",
            "--force-disable-user-env",
            "--host-resolver-rules=" + OutsideHosts.resolverRules(launch.editor())));
    // As an option with "=", the path cannot be taken for the value of one of the user's options.
    args.add(
        (launch.workspace().isMultiRoot() ? "--file-uri=" : "--folder-uri=")
            + launch.workspace().opened().toUri().toString().replaceFirst("/$", ""));
    args.addAll(launch.args().forDesktop());
    LaunchOptions options =
        launch
            .window()
            .withArgs(args.toArray(String[]::new))
            // A portable installation would otherwise use its own profile, whatever the arguments
            // say.
            .withEnv("VSCODE_PORTABLE", launch.profile().root().toString());
    return new RunningEditor(ElectronApp.launch(options), null, Optional.empty());
  }
}
