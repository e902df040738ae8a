// What the workbench's parts cannot learn from the DOM.
const { isAbsolute, normalize } = require("node:path");
const vscode = require("vscode");

/** @type {(extension: vscode.Extension<unknown>) => { id: string }[]} */
const viewsOf = (extension) => Object.values(extension.packageJSON.contributes?.views ?? {}).flat();

/**
 * Activating the extension first reports a failure there, which would leave the view empty.
 * @param {string} id
 */
exports.focusView = async (id) => {
  await vscode.extensions.all.find((extension) => viewsOf(extension).some((view) => view.id === id))?.activate();
  try {
    await vscode.commands.executeCommand(`${id}.focus`);
  } catch (error) {
    if (!(error instanceof Error) || error.message !== `command '${id}.focus' not found`) throw error;
    const known = (await vscode.commands.getCommands(true)).filter((command) => command.endsWith(".focus"));
    throw { refusal: `There is no view "${id}".`, wanted: id, known: known.map((command) => command.replace(/\.focus$/, "")) };
  }
};

/** Ends once extensions have heard of earlier input, and the window has heard their answer. */
exports.settle = async () => {
  await vscode.commands.executeCommand("noop");
  await new Promise((resolve) => setTimeout(resolve));
  await vscode.commands.executeCommand("noop");
};

/**
 * Whether the active tab, which has this file's name, is of another folder.
 * @param {string} path
 */
exports.showsNamesake = async (path) => {
  // The news of the tab comes before this answer.
  await vscode.commands.executeCommand("noop");
  const uri = /** @type {{ uri?: vscode.Uri } | undefined} */ (vscode.window.tabGroups.activeTabGroup.activeTab?.input)?.uri;
  if (!uri || isAbsolute(path)) return false;
  const wanted = normalize(path.replaceAll("\\", "/"));
  return [false, true].every((withRoot) => normalize(vscode.workspace.asRelativePath(uri, withRoot)) !== wanted);
};

/** What is in the Output view, which extensions see as an editor. */
exports.shownOutput = () => {
  const shown = vscode.window.visibleTextEditors.find(({ document }) => document.uri.scheme === "output")?.document;
  return shown && { uri: shown.uri.toString(), text: shown.getText() };
};

/**
 * Shows a terminal, and gives the names of all unless it is the active one.
 * @param {string} name
 */
exports.showTerminal = (name) => {
  const wanted = vscode.window.terminals.findLast((terminal) => terminal.name === name);
  wanted?.show();
  return wanted && wanted === vscode.window.activeTerminal ? null : vscode.window.terminals.map((terminal) => terminal.name);
};
