package dev.cathode.vscode;

import dev.cathode.AppGoneException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Cache;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.process.Scratch;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Resources;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.bridge.BridgeServer;
import dev.cathode.vscode.internal.files.WorkspaceFiles;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.launch.EditorArgs;
import dev.cathode.vscode.internal.launch.Launch;
import dev.cathode.vscode.internal.launch.RunningEditor;
import dev.cathode.vscode.internal.profile.Dependencies;
import dev.cathode.vscode.internal.profile.Profile;
import dev.cathode.vscode.internal.profile.ProfileTemplate;
import dev.cathode.vscode.internal.profile.WarmCaches;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a launch owns: the private files, the bridge and the processes. */
final class LaunchedEditor implements AutoCloseable {
  private final Scratch scratch = Scratch.create();
  private final AtomicInteger copies = new AtomicInteger();
  private final Timeline timeline;
  private final boolean inPlace;
  private final String locale;
  private final BridgeServer bridge;
  private final WorkspaceFiles workspace;
  private final Profile profile;
  private final WarmCaches caches;
  private final RunningEditor running;

  LaunchedEditor(Editor editor, LaunchPlan plan, Settings settings, Timeline timeline) {
    this.timeline = timeline;
    this.inPlace = plan.inPlace;
    bridge = new BridgeServer(settings, timeline);
    try {
      EditorArgs args = new EditorArgs(plan.args);
      locale = args.locale();
      List<Path> extensions =
          new ArrayList<>(List.of(bridge.writeExtension(scratch.path().resolve("bridge"))));
      extensions.addAll(plan.extensions);
      Path template =
          plan.profileTemplate != null
              ? plan.profileTemplate
              : settings.find(Setting.VSCODE_PROFILE).orElse(null);
      profile =
          Profile.prepare(
              scratch.path(),
              new Profile.Content(
                  extensions, plan.userSettings, plan.userSettingsFile, template, args.locale()),
              this::warn);
      Dependencies.require(profile.extensions(), editor.appRoot().resolve("extensions"));
      profile.settings().hideCredentials(timeline);
      workspace =
          inPlace && plan.workspace != null
              ? WorkspaceFiles.inPlace(plan.workspace)
              : copyOf(plan.workspace);
      Path electron = Launch.electronFor(editor, settings);
      caches = new WarmCaches(new Cache(settings, Machine.current()), editor, electron, profile);
      caches.load();
      running =
          new Launch(editor, electron, profile, workspace, args, plan.env, settings, timeline)
              .start(Deadline.after(settings.get(Setting.LAUNCH_TIMEOUT)));
    } catch (RuntimeException | Error e) {
      bridge.close();
      scratch.close();
      throw e;
    }
  }

  /** Ties the bridge to the window, so that a call never waits for a host that cannot answer. */
  void follow(EditorWindow window) {
    bridge.watch(
        () -> {
          running.requireServer();
          window.requireAlive();
        });
    window
        .page()
        .cdp()
        .on(
            "Page.frameNavigated",
            event -> {
              if (!event.path("frame").has("parentId")) {
                bridge.retireHost();
              }
            });
    window.page().cdp().on("Inspector.targetCrashed", event -> bridge.retireHost());
    window.driver().connection().onEnd(bridge::retireHost);
    bridge.explainWith(running::serverTrouble, window::trouble);
    window.driver().waiter().explainTimeoutsWith(bridge::findings);
    running.onServerExit(
        how -> {
          if (window.driver().connection().isOpen()) {
            window
                .driver()
                .failNextStep("The window has lost its server", new AppGoneException(how));
          }
          bridge.retireHost();
        });
    if (running.server().isPresent()) {
      String source = Resources.text(EditorWindow.class, "shared-worker.js");
      window.page().cdp().send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
    }
  }

  /** The files for a folder that a test opens later. */
  WorkspaceFiles prepare(Path given) {
    Path folder = given.toAbsolutePath().normalize();
    boolean temporary =
        folder.startsWith(System.getProperty("java.io.tmpdir"))
            && !folder.startsWith(Path.of("").toAbsolutePath());
    return inPlace || temporary || folder.startsWith(scratch.path())
        ? WorkspaceFiles.inPlace(folder)
        : copyOf(folder);
  }

  private WorkspaceFiles copyOf(@Nullable Path original) {
    return WorkspaceFiles.copyOf(
        original, scratch.path().resolve("w" + copies.incrementAndGet()), this::warn);
  }

  private void warn(String warning) {
    timeline.log("cathode", LogLine.Level.WARNING, warning);
  }

  String locale() {
    return locale;
  }

  BridgeServer bridge() {
    return bridge;
  }

  WorkspaceFiles workspace() {
    return workspace;
  }

  Profile profile() {
    return profile;
  }

  RunningEditor running() {
    return running;
  }

  void closeAndSaveProfile(Path template) {
    ProfileTemplate.requireUnused(template);
    try (LaunchedEditor closing = this) {
      running.close();
      ProfileTemplate.save(profile, template, this::warn);
    }
  }

  @Override
  public void close() {
    try (scratch;
        bridge) {
      running.close();
      // The list of bundled extensions is in the display language.
      if (locale.equals("en")) {
        caches.save();
      }
    }
  }
}
