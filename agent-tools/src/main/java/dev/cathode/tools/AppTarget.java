package dev.cathode.tools;

import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.support.WebAddress;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.log.Subject;
import dev.cathode.vscode.VsCodeOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the tools drive, and where they keep their files. Each {@code with} gives a changed copy.
 */
public final class AppTarget {
  private final Subject.Kind kind;
  private final String address;
  private List<String> args = List.of();
  private Map<String, String> env = Map.of();
  private List<Path> extensions = List.of();
  private List<String> userSettings = List.of();
  private @Nullable Path workspace;
  private @Nullable Path profile;
  private @Nullable Path log;
  private @Nullable Boolean headless;
  private @Nullable Settings settings;
  private boolean inPlace;
  private boolean clean;
  private boolean resumed;

  private AppTarget(Subject.Kind kind, String address) {
    this.kind = kind;
    this.address = address;
  }

  /** An Electron app's folder or main script. */
  public static AppTarget app(Path folderOrScript) {
    return new AppTarget(Subject.Kind.APP, folderOrScript.toAbsolutePath().normalize().toString());
  }

  /** A packaged Electron app. */
  public static AppTarget executable(Path executable) {
    return new AppTarget(
        Subject.Kind.EXECUTABLE, Executables.resolve(executable).normalize().toString());
  }

  /** The VS Code that Cathode's settings name. */
  public static AppTarget vsCode() {
    return new AppTarget(Subject.Kind.VSCODE, "");
  }

  /** Chromium, on a profile of the tools' own that keeps its logins from run to run. */
  public static AppTarget browser() {
    return new AppTarget(Subject.Kind.BROWSER, "");
  }

  /** An app that is running with a debugging port: a port, {@code host:port} or a URL. */
  public static AppTarget attach(String endpoint) {
    return new AppTarget(Subject.Kind.ATTACH, endpoint);
  }

  /** Adds command-line arguments. For the browser, one that is not a switch is a URL to open. */
  public AppTarget withArgs(String... more) {
    return with(copy -> copy.args = Stream.concat(args.stream(), Stream.of(more)).toList());
  }

  /** Sets an environment variable. The log has only its name. */
  public AppTarget withEnv(String name, String value) {
    Map<String, String> variables = new TreeMap<>(env);
    variables.put(name, value);
    return with(copy -> copy.env = variables);
  }

  /** Adds extensions to VS Code, each a folder or a {@code .vsix} file. */
  public AppTarget withExtensions(Path... more) {
    return with(
        copy ->
            copy.extensions =
                Stream.concat(extensions.stream(), Stream.of(more).map(AppTarget::absolute))
                    .toList());
  }

  /** Sets VS Code's user settings, each as {@code key=value}. */
  public AppTarget withUserSettings(String... more) {
    return with(
        copy -> copy.userSettings = Stream.concat(userSettings.stream(), Stream.of(more)).toList());
  }

  /** Opens a private copy of a folder in VS Code. */
  public AppTarget withWorkspace(Path folder) {
    return with(copy -> copy.workspace = absolute(folder));
  }

  /** Opens the folder itself in VS Code, so that changes stay. */
  public AppTarget withWorkspaceInPlace(Path folder) {
    return withWorkspace(folder).with(copy -> copy.inPlace = true);
  }

  /** Uses and keeps this user data folder. VS Code starts from a copy of it. */
  public AppTarget withProfile(Path folder) {
    return with(copy -> copy.profile = absolute(folder));
  }

  /** Starts the browser on an empty profile, which is deleted at the end. */
  public AppTarget withCleanProfile() {
    return with(copy -> copy.clean = true);
  }

  /** Whether the browser shows no window. By default it shows one if there is a display. */
  public AppTarget withHeadless(boolean hidden) {
    return with(copy -> copy.headless = hidden);
  }

  /** Writes the operation log to this folder, or adds to the one that is there. */
  public AppTarget withLog(Path folder) {
    return with(copy -> copy.log = absolute(folder));
  }

  /** Uses these settings instead of the system properties and the environment. */
  public AppTarget withSettings(Settings other) {
    return with(copy -> copy.settings = other);
  }

  /**
   * Goes on with the refs, the window and the log of the last process that attached in this way.
   */
  public AppTarget resumed() {
    return with(copy -> copy.resumed = kind == Subject.Kind.ATTACH);
  }

  /** The options that VS Code is launched with. */
  public VsCodeOptions editorOptions() {
    VsCodeOptions options =
        VsCodeOptions.defaults()
            .withSettings(settings())
            .withExtensions(extensions.toArray(Path[]::new))
            .withUserSettings(userSettings.toArray(String[]::new))
            .withArgs(args.toArray(String[]::new));
    for (Map.Entry<String, String> variable : env.entrySet()) {
      options = options.withEnv(variable.getKey(), variable.getValue());
    }
    if (workspace != null) {
      options =
          inPlace ? options.withWorkspaceInPlace(workspace) : options.withWorkspace(workspace);
    }
    return profile == null ? options : options.withProfileTemplate(profile);
  }

  /**
   * The options that an app or the browser is launched with.
   *
   * @param temporaryProfile outlives each launch, so that a restart finds the app's data
   */
  LaunchOptions launchOptions(Supplier<Path> temporaryProfile) {
    LaunchOptions options =
        switch (kind) {
          case APP -> LaunchOptions.app(Path.of(address));
          case EXECUTABLE -> LaunchOptions.executable(Path.of(address));
          default -> LaunchOptions.browser();
        };
    for (Map.Entry<String, String> variable : env.entrySet()) {
      options = options.withEnv(variable.getKey(), variable.getValue());
    }
    Path folder =
        profile != null
            ? profile
            : kind == Subject.Kind.BROWSER && !clean
                ? new Home(settings()).browserProfile()
                : temporaryProfile.get();
    options =
        options.withProfile(folder).withSettings(settings()).withArgs(args.toArray(String[]::new));
    return headless == null ? options : options.withHeadless(headless);
  }

  Subject subject() {
    return new Subject(
        kind,
        WebAddress.redact(address),
        args,
        List.copyOf(env.keySet()),
        extensions.stream().map(Path::toString).toList(),
        workspace == null ? "" : workspace.toString(),
        userSettings);
  }

  Subject.Kind kind() {
    return kind;
  }

  String address() {
    return address;
  }

  Optional<Path> log() {
    return Optional.ofNullable(log);
  }

  boolean isResumed() {
    return resumed;
  }

  Settings settings() {
    return settings == null ? Settings.fromSystem() : settings;
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private AppTarget with(Consumer<AppTarget> change) {
    AppTarget copy = new AppTarget(kind, address);
    copy.args = args;
    copy.env = env;
    copy.extensions = extensions;
    copy.userSettings = userSettings;
    copy.workspace = workspace;
    copy.profile = profile;
    copy.log = log;
    copy.headless = headless;
    copy.settings = settings;
    copy.inPlace = inPlace;
    copy.clean = clean;
    copy.resumed = resumed;
    change.accept(copy);
    return copy;
  }
}
