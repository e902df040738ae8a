package dev.cathode.app;

import dev.cathode.LaunchException;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Phrases;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to launch and how. Immutable: each {@code with} method gives a changed copy. */
public final class LaunchOptions {
  private final Path path;
  private final boolean packaged;
  private List<String> args = List.of();
  private Map<String, String> env = Map.of();
  private List<String> notInherited = List.of();
  private @Nullable Path profile;
  private @Nullable Path workingFolder;
  private @Nullable Settings settings;
  private @Nullable Timeline timeline;
  private OptionalInt port = OptionalInt.empty();
  private boolean mainProcess = true;
  private boolean window = true;
  private boolean browser;
  private @Nullable Boolean headless;

  private LaunchOptions(Path path, boolean packaged) {
    this.path = path;
    this.packaged = packaged;
  }

  /** An app's folder or main script, run on its own Electron or on {@code cathode.electron}. */
  public static LaunchOptions app(Path folderOrScript) {
    return new LaunchOptions(folderOrScript, false);
  }

  /** A packaged app: its executable, a script that starts it, or a macOS bundle. */
  public static LaunchOptions executable(Path executable) {
    return new LaunchOptions(executable, true);
  }

  /**
   * A Chromium browser: {@code cathode.browser}, or else the first on PATH. It is headless where
   * there is no display. An argument that is not a switch is a URL to open.
   */
  public static LaunchOptions browser() {
    return executable(Path.of("Chromium")).withoutMainProcess().with(copy -> copy.browser = true);
  }

  /** Whether a {@linkplain #browser browser} shows no window, whatever display there is. */
  public LaunchOptions withHeadless(boolean hidden) {
    if (!browser) {
      throw new LaunchException(
          "Only a browser can be headless. With no display, an Electron app gets a virtual one.");
    }
    return with(copy -> copy.headless = hidden);
  }

  /** Adds command-line arguments. */
  public LaunchOptions withArgs(String... more) {
    return with(copy -> copy.args = Stream.concat(args.stream(), Stream.of(more)).toList());
  }

  /** Sets an environment variable, on top of those that the JVM has. */
  public LaunchOptions withEnv(String name, String value) {
    if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
      throw new LaunchException(
          Phrases.quote(name)
              + " cannot be an environment variable: a name is not empty and has no '=', and neither it nor the value has a NUL.");
    }
    Map<String, String> variables = new HashMap<>(env);
    variables.put(name, value);
    return with(copy -> copy.env = Map.copyOf(variables));
  }

  /** Keeps one of the JVM's environment variables from the app. */
  public LaunchOptions withoutEnv(String name) {
    return with(
        copy -> copy.notInherited = Stream.concat(notInherited.stream(), Stream.of(name)).toList());
  }

  /** Uses, and keeps, this user data folder instead of a fresh private one. */
  public LaunchOptions withProfile(Path folder) {
    return with(copy -> copy.profile = folder);
  }

  /** The app's current folder, which by default is the JVM's. */
  public LaunchOptions withWorkingFolder(Path folder) {
    return with(copy -> copy.workingFolder = folder);
  }

  /** Opens a debugging port, or with 0 a free one. Every local user can then drive the app. */
  public LaunchOptions withDebuggingPort(int number) {
    if (number < 0 || number > 65_535) {
      throw new LaunchException(number + " is not a port. Give 1 to 65535, or 0 for a free one.");
    }
    return with(copy -> copy.port = OptionalInt.of(number));
  }

  /** Leaves the main process alone: no inspector is opened, and native dialogs really show. */
  public LaunchOptions withoutMainProcess() {
    return with(copy -> copy.mainProcess = false);
  }

  /** For an app that starts with no window, such as in the tray: the launch waits for none. */
  public LaunchOptions withoutWindow() {
    return with(copy -> copy.window = false);
  }

  /** Uses these settings instead of the system properties and the environment. */
  public LaunchOptions withSettings(Settings other) {
    return with(copy -> copy.settings = other);
  }

  /** As {@link #withSettings}, unless these options have been given settings already. */
  public LaunchOptions withFallbackSettings(Settings other) {
    return settings == null ? withSettings(other) : this;
  }

  /** Records on this timeline, which then has the app's output even if the launch fails. */
  public LaunchOptions withTimeline(Timeline other) {
    return with(copy -> copy.timeline = other);
  }

  private LaunchOptions with(Consumer<LaunchOptions> change) {
    LaunchOptions copy = new LaunchOptions(path, packaged);
    copy.args = args;
    copy.env = env;
    copy.notInherited = notInherited;
    copy.profile = profile;
    copy.workingFolder = workingFolder;
    copy.settings = settings;
    copy.timeline = timeline;
    copy.port = port;
    copy.mainProcess = mainProcess;
    copy.window = window;
    copy.browser = browser;
    copy.headless = headless;
    change.accept(copy);
    return copy;
  }

  Path path() {
    return path;
  }

  boolean isBrowser() {
    return browser;
  }

  boolean isHeadless(boolean hasDisplay) {
    return browser && (headless == null ? !hasDisplay : headless);
  }

  boolean isPackaged() {
    return packaged;
  }

  List<String> args() {
    return args;
  }

  Map<String, String> env() {
    return env;
  }

  List<String> notInherited() {
    return notInherited;
  }

  /** The value of a switch that the user gave as {@code --name=value}. */
  Optional<String> switchValue(String name) {
    return args.stream()
        .filter(arg -> arg.startsWith(name + "="))
        .map(arg -> arg.substring(name.length() + 1))
        .reduce((first, last) -> last);
  }

  Optional<Path> profile() {
    return switchValue("--user-data-dir")
        .map(Path::of)
        .or(() -> Optional.ofNullable(profile))
        .map(Path::toAbsolutePath);
  }

  @Nullable Path workingFolder() {
    return workingFolder;
  }

  Optional<String> port() {
    return switchValue("--remote-debugging-port")
        .or(() -> port.stream().mapToObj(Integer::toString).findFirst());
  }

  boolean wantsMainProcess() {
    return mainProcess;
  }

  boolean expectsWindow() {
    return window;
  }

  Settings settings() {
    return settings == null ? Settings.fromSystem() : settings;
  }

  Timeline timeline() {
    return timeline == null ? new Timeline() : timeline;
  }

  private List<@Nullable Object> identity() {
    return Arrays.asList(
        path,
        packaged,
        args,
        env,
        notInherited,
        profile,
        workingFolder,
        settings,
        port,
        mainProcess,
        window,
        browser,
        headless);
  }

  /** Equal options launch the same app in the same way; the timeline does not count. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LaunchOptions options && identity().equals(options.identity());
  }

  @Override
  public int hashCode() {
    return identity().hashCode();
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
