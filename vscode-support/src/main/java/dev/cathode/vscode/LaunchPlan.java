package dev.cathode.vscode;

import dev.cathode.config.Settings;
import dev.cathode.vscode.internal.profile.UserSetting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values behind {@link VsCodeOptions}, which changes only a copy that no one has seen yet. */
final class LaunchPlan {
  final List<Path> extensions = new ArrayList<>();
  final List<String> args = new ArrayList<>();
  final Map<String, String> env = new LinkedHashMap<>();
  final Map<String, UserSetting> userSettings = new LinkedHashMap<>();
  final Map<String, String> selectors = new LinkedHashMap<>();
  @Nullable Path workspace;
  boolean inPlace;
  @Nullable String version;
  @Nullable Path executable;
  @Nullable Path userSettingsFile;
  @Nullable Path profileTemplate;
  @Nullable Settings settings;

  LaunchPlan copy() {
    LaunchPlan copy = new LaunchPlan();
    copy.extensions.addAll(extensions);
    copy.args.addAll(args);
    copy.env.putAll(env);
    copy.userSettings.putAll(userSettings);
    copy.selectors.putAll(selectors);
    copy.workspace = workspace;
    copy.inPlace = inPlace;
    copy.version = version;
    copy.executable = executable;
    copy.userSettingsFile = userSettingsFile;
    copy.profileTemplate = profileTemplate;
    copy.settings = settings;
    return copy;
  }

  List<@Nullable Object> values() {
    return Arrays.asList(
        extensions,
        args,
        env,
        userSettings,
        selectors,
        workspace,
        inPlace,
        version,
        executable,
        userSettingsFile,
        profileTemplate,
        settings);
  }
}
