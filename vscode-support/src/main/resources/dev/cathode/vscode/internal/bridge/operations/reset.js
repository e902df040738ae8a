// Takes the window back to how it started, around the test's restoring of the files.
const vscode = require("vscode");

const run = (/** @type {string} */ id) => vscode.commands.executeCommand(id);

/** Ends whatever could still write to files or would ask to be saved, and lists the settings files. */
exports.stopWork = async () => {
  vscode.tasks.taskExecutions.forEach((task) => task.terminate());
  vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
  await Promise.all([
    run("workbench.action.closeQuickOpen"),
    run("workbench.action.exitZenMode"),
    run("problems.action.clearFilterText"),
    dropEditors(),
    vscode.debug.activeDebugSession && vscode.debug.stopDebugging(),
    vscode.window.terminals.length > 0 && closeTerminals(),
  ]);
  return settingsFiles();
};

/** Closing an editor with unsaved changes would ask, so those are reverted one by one. */
async function dropEditors() {
  const { tabGroups } = vscode.window;
  const tabs = () => tabGroups.all.flatMap((group) => group.tabs);
  for (const document of vscode.workspace.textDocuments) {
    if (!document.isDirty || document.isClosed || !["file", "untitled", "vscode-userdata"].includes(document.uri.scheme)) continue;
    try {
      await vscode.window.showTextDocument(document);
    } catch (error) {
      // VS Code itself edits a settings file, saves it and lets go of it.
      if (document.isDirty && !document.isClosed) throw error;
      continue;
    }
    await run("workbench.action.revertAndCloseActiveEditor");
  }
  for (let turns = tabs().length + tabGroups.all.length; turns > 0 && tabs().some((tab) => tab.isDirty); turns--) {
    await run(tabGroups.activeTabGroup.activeTab ? "workbench.action.revertAndCloseActiveEditor" : "workbench.action.focusNextGroup");
  }
}

function closeTerminals() {
  return new Promise((resolve) => {
    const closing = new Set(vscode.window.terminals);
    const listener = vscode.window.onDidCloseTerminal((terminal) => {
      closing.delete(terminal);
      if (closing.size === 0) resolve(listener.dispose());
    });
    closing.forEach((terminal) => terminal.dispose());
  });
}

function settingsFiles() {
  const { workspaceFile, workspaceFolders = [] } = vscode.workspace;
  const ofFolders = workspaceFolders.map(({ uri }) => vscode.Uri.joinPath(uri, ".vscode", "settings.json"));
  return [workspaceFile, ...ofFolders].flatMap((file) => (file?.scheme === "file" ? file.fsPath : []));
}

/**
 * Has VS Code read a restored settings file now, and not when a file watcher speaks up. It does so
 * after any update, so this sets one of the settings to the value that the file already has.
 * @param {Record<string, unknown>} changes null for a setting that has gone
 * @param {vscode.Uri} [file] one of the workspace's, or none for the user's
 */
exports.reloadSettings = async (changes, file) => {
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const { workspaceFile } = vscode.workspace;
  const target = !file ? Global : workspaceFile && workspaceFile.fsPath !== file.fsPath ? WorkspaceFolder : Workspace;
  for (const [key, value] of Object.entries(changes)) {
    try {
      return await vscode.workspace.getConfiguration(undefined, file).update(key, value ?? undefined, target);
    } catch {
      // VS Code refuses a setting that is unknown or out of place, and has not applied it either.
    }
  }
};

/** @param {vscode.Uri[]} restored the files that were written again */
exports.closeAll = async (restored) => {
  // A document outlives its editor, and would keep its old text until a file watcher spoke up.
  const files = new Set(restored.map((uri) => uri.toString()));
  for (const document of vscode.workspace.textDocuments.filter(({ uri }) => files.has(uri.toString()))) {
    await vscode.window.showTextDocument(document, { preview: true });
    await run("workbench.action.files.revert");
  }
  await run("workbench.action.closeAllGroups");
  await run("workbench.action.resetViewLocations");
  await Promise.all(
    ["workbench.action.closePanel", "workbench.action.closeAuxiliaryBar", "notifications.clearAll", "notifications.hideList"].map(run),
  );
  await run("workbench.files.action.focusFilesExplorer");
  await run("workbench.files.action.collapseExplorerFolders");
  // Left to a file watcher, this would come during the next test, and close a field for a new name.
  await run("workbench.files.action.refreshFilesExplorer");
  await run("workbench.action.focusActiveEditorGroup");
};
