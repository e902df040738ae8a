package dev.cathode.cli;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.tools.AppTarget;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what to drive. */
final class TargetOptions {
  @Option(
      names = "--app",
      paramLabel = "PATH",
      order = 50,
      description = "Target: launch an Electron app's folder or main script.")
  private @Nullable Path app;

  @Option(
      names = "--executable",
      paramLabel = "PATH",
      order = 51,
      description = "Target: launch a packaged Electron app.")
  private @Nullable Path executable;

  @Option(names = "--vscode", order = 52, description = "Target: launch VS Code.")
  private boolean vsCode;

  @Option(
      names = "--browser",
      order = 53,
      description = "Target: launch Chromium, on a private profile that keeps logins.")
  private boolean browser;

  @Option(
      names = "--attach",
      paramLabel = "ADDRESS",
      order = 54,
      description =
          "Target: a running app's debugging port, host:port or URL. Default: CATHODE_ATTACH.")
  private @Nullable String attach;

  @Option(
      names = "--start-url",
      paramLabel = "URL",
      order = 65,
      description = "Browser: the page to start on.")
  private @Nullable String startUrl;

  @Option(
      names = "--clean",
      order = 66,
      description = "Browser: start on an empty profile, and keep nothing.")
  private boolean clean;

  @Option(
      names = "--headless",
      order = 67,
      description = "Browser: show no window; the default when there is no display.")
  private boolean headless;

  @Option(
      names = "--headed",
      order = 68,
      description = "Browser: show a window, if need be on a virtual display.")
  private boolean headed;

  @Option(
      names = "--log",
      paramLabel = "FOLDER",
      order = 80,
      description = "The operation log's folder. Default: a new one in ~/.cathode/logs.")
  private @Nullable Path log;

  @Mixin private LaunchChoices choices = new LaunchChoices();
  @Mixin private SettingsOption settings = new SettingsOption();

  Settings settings() {
    return settings.settings();
  }

  boolean launches() {
    return app != null || executable != null || vsCode || browser;
  }

  AppTarget target() {
    requireConsistent();
    AppTarget target = choices.applyTo(chosen()).withSettings(settings());
    target = startUrl == null ? target : target.withArgs(startUrl);
    target = clean ? target.withCleanProfile() : target;
    target = headless || headed ? target.withHeadless(headless) : target;
    return log == null ? target : target.withLog(log);
  }

  private AppTarget chosen() {
    if (app != null) {
      return AppTarget.app(app);
    }
    if (executable != null) {
      return AppTarget.executable(executable);
    }
    if (vsCode || browser) {
      return vsCode ? AppTarget.vsCode() : AppTarget.browser();
    }
    return Optional.ofNullable(attach)
        .or(() -> settings().find(Setting.ATTACH))
        .map(AppTarget::attach)
        .orElseThrow(
            () ->
                settings.refuse(
                    "Name a target with --app, --executable, --vscode, --browser or --attach."));
  }

  private void requireConsistent() {
    long targets =
        Stream.of(app != null, executable != null, vsCode, browser, attach != null)
            .filter(given -> given)
            .count();
    refuseIf(
        targets > 1, "Name only one of --app, --executable, --vscode, --browser and --attach.");
    refuseIf(
        choices.concernEditor() && !vsCode,
        "--extension, --workspace, --in-place and --setting go with --vscode.");
    refuseIf(
        !browser && (startUrl != null || clean || headless || headed),
        "--start-url, --clean, --headless and --headed go with --browser.");
    refuseIf(
        choices.concernLaunch() && !launches(),
        "--profile, --arg and --env go with a target that Cathode launches.");
    refuseIf(choices.lacksWorkspace(), "--in-place goes with --workspace.");
    refuseIf(headless && headed, "Give either --headless or --headed.");
    refuseIf(clean && choices.hasProfile(), "Give either --clean or --profile.");
    refuseIf(startUrl != null && startUrl.startsWith("-"), "--start-url takes a URL.");
  }

  private void refuseIf(boolean wrong, String message) {
    if (wrong) {
      throw settings.refuse(message);
    }
  }
}
