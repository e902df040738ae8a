package dev.cathode.vscode.internal.launch;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts a desktop editor. */
final class Desktop {
  private Desktop() {}

  private static String noProxy(Launch launch, String hosts) {
    return Stream.of(launch.env(), System.getenv())
        .flatMap(variables -> Stream.of("no_proxy", "NO_PROXY").map(variables::get))
        .filter(Objects::nonNull)
        .findFirst()
        .map(own -> own.equals("*") ? own : own + "," + hosts)
        .orElse(hosts);
  }

  static RunningEditor start(Launch launch) {
    String direct = OutsideHosts.proxyBypass(launch.editor());
    List<String> args = launch.commonArgs();
    args.addAll(
        List.of(
            "--skip-welcome",
            "--skip-release-notes",
            "--disable-updates",
            "--disable-experiments",
            "--disable-crash-reporter",
            "--force-disable-user-env",
            "--proxy-bypass-list=" + direct,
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
            .withEnv("no_proxy", noProxy(launch, direct))
            // A portable installation would otherwise use its own profile, whatever the arguments
            // say.
            .withEnv("VSCODE_PORTABLE", launch.profile().root().toString());
    return new RunningEditor(ElectronApp.launch(options), Optional.empty());
  }
}
