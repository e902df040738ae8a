package dev.cathode.vscode;

import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.install.EditorVersion;
import dev.cathode.vscode.internal.install.Editors;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A running VS Code: a desktop editor, or code-server in a bare window. */
public final class VsCode implements AutoCloseable {
  private final ElectronApp app;
  private final Workbench workbench;
  private final @Nullable LaunchedEditor launched;

  private VsCode(ElectronApp app, Workbench workbench, @Nullable LaunchedEditor launched) {
    this.app = app;
    this.workbench = workbench;
    this.launched = launched;
  }

  /**
   * Starts an editor on a private profile, and returns once its workbench and its extension host
   * are up. Extensions activate by their own events, which may be later.
   *
   * @throws LaunchException with the cause and what to do, as soon as it is known
   */
  public static VsCode launch(VsCodeOptions options) {
    LaunchPlan plan = options.plan();
    Settings settings = Objects.requireNonNullElseGet(plan.settings, Settings::fromSystem);
    Timeline timeline = options.timelineOrNew();
    Editor editor = Editors.find(plan.version, plan.executable, settings);
    Selectors selectors = Selectors.of(editor.version(), settings, plan.selectors);
    return timeline.step(
        "Launch " + editor,
        () -> {
          LaunchedEditor launched = new LaunchedEditor(editor, plan, settings, timeline);
          try {
            return new VsCode(
                launched.running().app(),
                Startup.await(launched, selectors, settings.get(Setting.LAUNCH_TIMEOUT)),
                launched);
          } catch (RuntimeException | Error e) {
            launched.close();
            throw e;
          }
        });
  }

  /**
   * Attaches to an editor that was started with {@code --remote-debugging-port} and has one window.
   * It has no bridge: what needs that goes through the user interface, or says that it cannot.
   *
   * @param endpoint {@code host:port}, an http URL or a ws URL
   */
  public static VsCode attach(String endpoint) {
    return attach(endpoint, Settings.fromSystem(), new Timeline());
  }

  /** As {@link #attach(String)}, with these settings, recording on this timeline. */
  public static VsCode attach(String endpoint, Settings settings, Timeline timeline) {
    ElectronApp app = ElectronApp.attach(endpoint, settings, timeline);
    try {
      Page page = app.window(Startup::showsWorkbench);
      EditorVersion version = EditorWindow.versionShownIn(page);
      Workbench workbench = new Workbench(page, Selectors.of(version, settings, Map.of()), null);
      workbench.window().awaitStarted(settings.get(Setting.LAUNCH_TIMEOUT));
      return new VsCode(app, workbench, null);
    } catch (RuntimeException | AssertionError e) {
      app.close();
      throw new LaunchException("Found no VS Code at " + endpoint + ". " + e.getMessage(), e);
    }
  }

  public Workbench workbench() {
    return workbench;
  }

  /**
   * The files that the editor was launched on.
   *
   * @throws dev.cathode.CathodeException if it was attached to
   */
  public Workspace workspace() {
    return new Workspace(
        workbench.launched("The workspace").workspace(), workbench.window().driver());
  }

  /** The Electron app that shows the workbench, with any further windows. */
  public ElectronApp app() {
    return app;
  }

  /** Every step taken in this editor, and what it and its extension host logged. */
  public Timeline timeline() {
    return app.timeline();
  }

  /** The version of VS Code, such as {@code 1.114.0}; also for code-server. */
  public String version() {
    return workbench.window().selectors().version().toString();
  }

  /**
   * Makes the editor ready for another test: closes dialogs, editors, notifications, terminals and
   * debug sessions, drops unsaved changes, and restores the settings and the workspace's files.
   * What an extension holds in memory or in its storage stays.
   */
  public void reset() {
    timeline().step("Reset the editor", new Reset(workbench)::run);
  }

  /** Whether the window, the extension host and any server are all still there. */
  public boolean isAlive() {
    return app.isAlive()
        && !workbench.isClosed()
        && (launched == null || launched.bridge().isConnected());
  }

  /**
   * Closes the editor and stores its settings, state and secrets in a new folder, for {@link
   * VsCodeOptions#withProfileTemplate}. Whoever can read the folder can read those secrets.
   */
  public void closeAndSaveProfile(Path folder) {
    workbench.launched("Saving the profile").closeAndSaveProfile(folder);
  }

  /** Ends a launched editor and deletes its private files; only detaches from an attached one. */
  @Override
  public void close() {
    if (launched != null) {
      launched.close();
    } else {
      app.close();
    }
  }

  @Override
  public String toString() {
    return "VS Code " + version();
  }
}
