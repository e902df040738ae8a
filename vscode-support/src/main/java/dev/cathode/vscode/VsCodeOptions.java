package dev.cathode.vscode;

import dev.cathode.config.Settings;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.profile.UserSetting;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to start: which editor, with which extensions, workspace and settings. Immutable. Options
 * that are equal describe the same editor; the timeline takes no part in that.
 *
 * <p>Relative paths resolve against the working directory, and are checked at launch.
 */
public final class VsCodeOptions {
  private final LaunchPlan plan;
  private final @Nullable Timeline timeline;

  private VsCodeOptions(LaunchPlan plan, @Nullable Timeline timeline) {
    this.plan = plan;
    this.timeline = timeline;
  }

  /** The editor that the system's settings name, on an empty folder and with no extension. */
  public static VsCodeOptions defaults() {
    return new VsCodeOptions(new LaunchPlan(), null);
  }

  /** Adds extensions, each a folder with a {@code package.json} or a {@code .vsix} file. */
  public VsCodeOptions withExtensions(Path... extensions) {
    return with(p -> Stream.of(extensions).map(VsCodeOptions::absolute).forEach(p.extensions::add));
  }

  /** Opens a private copy of a folder, or of a {@code .code-workspace} file and its folders. */
  public VsCodeOptions withWorkspace(Path workspace) {
    return withWorkspace(workspace, false);
  }

  /** Opens the workspace itself: what a test changes there stays changed, also after a reset. */
  public VsCodeOptions withWorkspaceInPlace(Path workspace) {
    return withWorkspace(workspace, true);
  }

  private VsCodeOptions withWorkspace(Path workspace, boolean inPlace) {
    return with(
        p -> {
          p.workspace = absolute(workspace);
          p.inPlace = inPlace;
        });
  }

  /** Chooses the version to download: {@code stable}, {@code insiders} or an exact one. */
  public VsCodeOptions withVersion(String version) {
    return with(p -> p.version = version);
  }

  /** Uses an installed VS Code, a fork of it, or code-server. */
  public VsCodeOptions withExecutable(Path executable) {
    return with(p -> p.executable = executable);
  }

  /** Sets one of VS Code's user settings to a string, number, boolean, list or map. */
  public VsCodeOptions withUserSetting(String key, @Nullable Object value) {
    return with(p -> p.userSettings.put(key, UserSetting.of(value)));
  }

  /**
   * Sets user settings written as {@code key=value}. A value is read as JSON if it is JSON, and is
   * a string if it is not, or if the extension declares the setting to be one.
   */
  public VsCodeOptions withUserSettings(String... assignments) {
    return with(p -> Stream.of(assignments).forEach(a -> UserSetting.assign(a, p.userSettings)));
  }

  /** Takes user settings from a {@code settings.json}. Those that are set one by one win. */
  public VsCodeOptions withUserSettingsFile(Path file) {
    return with(p -> p.userSettingsFile = absolute(file));
  }

  /** As {@link #withSettings}, unless these options have been given settings already. */
  public VsCodeOptions withFallbackSettings(Settings settings) {
    return plan.settings == null ? withSettings(settings) : this;
  }

  /** Adds arguments to the command line of the editor, or of code-server. */
  public VsCodeOptions withArgs(String... args) {
    return with(p -> p.args.addAll(List.of(args)));
  }

  /** Sets a variable for the editor, its extensions and its terminals. */
  public VsCodeOptions withEnv(String name, String value) {
    return with(p -> p.env.put(name, value));
  }

  /**
   * Starts from a copy of a profile: one that {@link VsCode#closeAndSaveProfile} wrote, or a
   * desktop editor's user data folder.
   */
  public VsCodeOptions withProfileTemplate(Path folder) {
    return with(p -> p.profileTemplate = absolute(folder));
  }

  /** Sets the display language, such as {@code de}. Its language pack must be an extension. */
  public VsCodeOptions withLocale(String locale) {
    return withArgs("--locale=" + locale);
  }

  /** Replaces one of the selectors that Cathode uses for VS Code's own DOM. */
  public VsCodeOptions withSelector(String key, String css) {
    return with(p -> p.selectors.put(key, css));
  }

  /** Uses these settings of Cathode in place of the system's. */
  public VsCodeOptions withSettings(Settings settings) {
    return with(p -> p.settings = settings);
  }

  /** Records steps and logs in the given timeline, from the start of the launch. */
  public VsCodeOptions withTimeline(Timeline timeline) {
    return new VsCodeOptions(plan, timeline);
  }

  LaunchPlan plan() {
    return plan;
  }

  Timeline timelineOrNew() {
    return timeline != null ? timeline : new Timeline();
  }

  private VsCodeOptions with(Consumer<LaunchPlan> change) {
    LaunchPlan changed = plan.copy();
    change.accept(changed);
    return new VsCodeOptions(changed, timeline);
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VsCodeOptions options && plan.values().equals(options.plan.values());
  }

  @Override
  public int hashCode() {
    return plan.values().hashCode();
  }

  /** Leaves out settings and variables, which may hold secrets. */
  @Override
  public String toString() {
    return "VS Code with the extensions " + plan.extensions + " on the workspace " + plan.workspace;
  }
}
