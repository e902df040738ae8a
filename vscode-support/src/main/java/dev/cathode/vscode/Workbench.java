package dev.cathode.vscode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.files.WorkspaceFiles;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.PanelSearch;
import dev.cathode.vscode.internal.window.ViewSearch;
import dev.cathode.vscode.internal.window.WebviewFrames;
import dev.cathode.vscode.parts.ActivityBar;
import dev.cathode.vscode.parts.CommandPalette;
import dev.cathode.vscode.parts.Debugger;
import dev.cathode.vscode.parts.DiffEditor;
import dev.cathode.vscode.parts.EditorArea;
import dev.cathode.vscode.parts.Explorer;
import dev.cathode.vscode.parts.InputBox;
import dev.cathode.vscode.parts.Menu;
import dev.cathode.vscode.parts.MenuBar;
import dev.cathode.vscode.parts.ModalDialog;
import dev.cathode.vscode.parts.Notifications;
import dev.cathode.vscode.parts.OutputView;
import dev.cathode.vscode.parts.Panel;
import dev.cathode.vscode.parts.Problems;
import dev.cathode.vscode.parts.QuickOpen;
import dev.cathode.vscode.parts.QuickPick;
import dev.cathode.vscode.parts.SideBar;
import dev.cathode.vscode.parts.SourceControl;
import dev.cathode.vscode.parts.StatusBar;
import dev.cathode.vscode.parts.Terminal;
import dev.cathode.vscode.parts.TextEditor;
import dev.cathode.vscode.parts.TreeView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** VS Code's window: a page, with the editor's own parts and its commands. */
public final class Workbench extends Page {
  private final EditorWindow window;
  private final @Nullable LaunchedEditor launched;
  private final ActivityBar activityBar;
  private final Panel panel;

  Workbench(Page page, Selectors selectors, @Nullable LaunchedEditor launched) {
    super(page, "the workbench of VS Code " + selectors.version());
    this.window =
        new EditorWindow(this, launched == null ? Bridge.absent() : launched.bridge(), selectors);
    this.launched = launched;
    this.activityBar = new ActivityBar(window);
    this.panel = new Panel(window);
  }

  /**
   * Opens a file, given relative to the workspace, in a tab of its own.
   *
   * @throws CathodeException at once if there is no such file, with the nearest ones
   */
  public void openFile(String path) {
    window
        .driver()
        .step(
            "Open " + path,
            () -> {
              if (launched == null) {
                quickOpen().open(path);
              } else {
                window.bridge().call("files.open", path);
              }
            });
  }

  /**
   * Opens another folder or {@code .code-workspace} file in this window, and waits for the new
   * workbench. What opens is a private copy, except for what is disposable anyway: a folder in the
   * editor's workspace, or a temporary one outside the project. An editor that was launched on a
   * workspace in place copies nothing.
   *
   * @return the files that are now open
   */
  public Workspace openFolder(Path folder) {
    return window
        .driver()
        .step(
            "Open the folder " + folder,
            () -> {
              WorkspaceFiles files = launched("Opening a folder").prepare(folder);
              open(files);
              return new Workspace(files, window.driver());
            });
  }

  /**
   * Runs a command by its id, waits for its end and gives its result. Arguments and results travel
   * as {@link ExtensionHost} describes.
   *
   * @throws CathodeException if there is no such command, or with the stack if it throws
   */
  public @Nullable Object executeCommand(String id, @Nullable Object... args) {
    return window
        .driver()
        .step(
            "Execute " + id,
            () -> {
              if (endsExtensionHost(id)) {
                restartWith(id);
                return null;
              }
              return Json.toPlain(window.bridge().call("commands.execute", id, args));
            });
  }

  /** Starts a command and does not wait for it, as one that asks the user something requires. */
  public RunningCommand startCommand(String id, @Nullable Object... args) {
    return window
        .driver()
        .step(
            "Start " + id,
            () -> new RunningCommand(id, window.bridge().start("commands.execute", id, args)));
  }

  /**
   * Reveals a webview view, and waits for its document.
   *
   * @throws CathodeException at once if no extension contributes the id, with those that exist
   */
  public Webview webview(String viewId) {
    return awaitWebview("webview " + Phrases.quote(viewId), new ViewSearch(window, viewId));
  }

  /** Waits for the one webview panel or custom editor whose tab has exactly this title. */
  public Webview webviewPanel(String title) {
    return awaitWebview(
        "webview panel " + Phrases.quote(title),
        new PanelSearch(window, title, OptionalInt.empty()));
  }

  /** One of several with the same title, counted from 0 by editor group and then by tab. */
  public Webview webviewPanel(String title, int index) {
    if (index < 0) {
      throw new CathodeException("The index of a webview panel counts from 0, and is " + index);
    }
    return awaitWebview(
        "webview panel " + Phrases.quote(title) + " number " + index,
        new PanelSearch(window, title, OptionalInt.of(index)));
  }

  /** Reloads the window, and waits for the new workbench and its extension host. */
  @Override
  public void reload() {
    window
        .driver()
        .step(
            "Reload the window",
            () -> {
              if (launched == null) {
                super.reload();
                window.awaitStarted(launchTimeout());
              } else {
                restartWith("workbench.action.reloadWindow");
              }
            });
  }

  public ExtensionHost extensionHost() {
    return new ExtensionHost(window);
  }

  public ActivityBar activityBar() {
    return activityBar;
  }

  /** The command palette. To run a command by its id, use {@link #executeCommand}. */
  public CommandPalette commandPalette() {
    return new CommandPalette(window);
  }

  /** Go to File. */
  public QuickOpen quickOpen() {
    return new QuickOpen(window);
  }

  /** The quick pick that is open, or about to open. */
  public QuickPick quickPick() {
    return new QuickPick(window);
  }

  /** The input box that is open, or about to open. */
  public InputBox inputBox() {
    return new InputBox(window);
  }

  /** The editor groups and their tabs. */
  public EditorArea editors() {
    return new EditorArea(window);
  }

  /** Whichever text editor is in front in the active group, at each use. */
  public TextEditor textEditor() {
    return editors().activeGroup().textEditor();
  }

  /** Short for {@link EditorArea#open editors().open(path)}. */
  public TextEditor textEditor(String path) {
    return editors().open(path);
  }

  /** Whichever diff is in front in the active group, at each use. */
  public DiffEditor diffEditor() {
    return editors().activeGroup().diffEditor();
  }

  /** Opens a file in the custom editor with this {@code viewType}, and waits for its document. */
  public Webview customEditor(String path, String viewType) {
    window.bridgeFor("Choosing an editor by its viewType");
    JsonNode opened =
        window
            .driver()
            .step(
                "Open " + path + " with " + viewType,
                () -> CodeEditor.openWith(window, path, viewType));
    return webviewPanel(opened.path("title").asText());
  }

  public Debugger debugger() {
    return new Debugger(window);
  }

  public SideBar sideBar() {
    return new SideBar(window);
  }

  public Explorer explorer() {
    return new Explorer(window);
  }

  public Notifications notifications() {
    return new Notifications(window);
  }

  /** The modal dialog that is open, or about to open. */
  public ModalDialog modalDialog() {
    return new ModalDialog(window);
  }

  public MenuBar menuBar() {
    return new MenuBar(window);
  }

  public StatusBar statusBar() {
    return new StatusBar(window);
  }

  public Problems problems() {
    return new Problems(window);
  }

  public OutputView output() {
    return new OutputView(window);
  }

  public SourceControl sourceControl() {
    return new SourceControl(window);
  }

  public Panel panel() {
    return panel;
  }

  /**
   * The tree view with this id. In an editor that was attached to, the open one with this title.
   */
  public TreeView treeView(String viewId) {
    return new TreeView(window, viewId);
  }

  /** The active terminal, which VS Code starts if there is none. */
  public Terminal terminal() {
    return Terminal.active(window);
  }

  /** The newest terminal with this name, which is waited for. */
  public Terminal terminal(String name) {
    return Terminal.named(window, name);
  }

  /** Right-clicks any element of the workbench or of a webview, and gives the menu that opens. */
  public Menu contextMenu(Locator target) {
    return Menu.ofContext(window, target);
  }

  EditorWindow window() {
    return window;
  }

  /** Opens the files, unless they are what is open: VS Code would then not reload. */
  void open(WorkspaceFiles files) {
    JsonNode opened = window.bridge().call("files.opened");
    if (!opened.isTextual() || !Path.of(opened.asText()).equals(files.opened())) {
      restartWith("vscode.openFolder", files.opened(), Map.of("forceReuseWindow", true));
    }
  }

  private boolean endsExtensionHost(String id) {
    return switch (id) {
      case "workbench.action.reloadWindow", "workbench.action.restartExtensionHost" -> true;
      case "workbench.action.closeFolder" -> window.bridge().call("files.opened").isTextual();
      default -> false;
    };
  }

  private void restartWith(String command, Object... args) {
    launched("The command " + command).bridge().restartWith("commands.leave", command, args);
    window.awaitStarted(launchTimeout());
  }

  private Webview awaitWebview(String name, Supplier<WebviewFrames.Shown> search) {
    Place place = new WebviewFrames(window).place(name, search);
    window
        .driver()
        .step(
            "Show " + name,
            () ->
                window
                    .driver()
                    .until(new Expectation(place.name(), "to be shown"), place::resolve));
    return new Webview(place);
  }

  private Duration launchTimeout() {
    return window.driver().settings().get(Setting.LAUNCH_TIMEOUT);
  }

  LaunchedEditor launched(String purpose) {
    if (launched == null) {
      throw Bridge.missingFor(purpose);
    }
    return launched;
  }
}
