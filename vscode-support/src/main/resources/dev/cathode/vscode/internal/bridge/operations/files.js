// Opens files and folders.
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");

/** The folder or workspace file that the window has open. */
exports.opened = () => (vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri)?.fsPath;

/**
 * Finds a file from the workspace's root or, failing that, from one of its folders.
 * @param {string} name
 */
exports.find = async (name) => {
  const { workspaceFile, workspaceFolders = [] } = vscode.workspace;
  const within = (/** @type {string[]} */ roots) =>
    [...new Set(roots.map((root) => path.resolve(root, name)))].filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  const folders = workspaceFolders.map((folder) => folder.uri.fsPath);
  const root = workspaceFile ? path.dirname(workspaceFile.fsPath) : (folders[0] ?? path.sep);
  const found = within([root]).length > 0 ? within([root]) : within(folders);
  if (found.length === 1) return found[0];
  if (found.length > 1) throw { refusal: `Several folders of the workspace have a file "${name}": ${found.join(", ")}` };

  const files = await vscode.workspace.findFiles("**", "**/{node_modules,.git}/**", 5000);
  const known = files.map((file) => path.relative(root, file.fsPath).replaceAll(path.sep, "/"));
  const namesakes = known.filter((file) => path.basename(file) === path.basename(name));
  throw { refusal: `There is no file "${name}" in ${root}.`, wanted: name, known: namesakes.length > 0 ? namesakes : known };
};

/**
 * Opens a file in the editor that a user would get, and waits until the API knows of it.
 * @param {string} name
 */
exports.open = async (name) => {
  const uri = vscode.Uri.file(await exports.find(name));
  await vscode.commands.executeCommand("vscode.open", uri, { preview: false });
  return uri.fsPath;
};
