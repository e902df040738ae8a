// Finds and shows webviews.
const vscode = require("vscode");

/** @param {vscode.Extension<unknown>} extension */
function viewsOf(extension) {
  /** @type {{ id: string, type?: string, when?: string }[]} */
  const views = Object.values(extension.packageJSON.contributes?.views ?? {}).flat();
  return views.filter((view) => view.type === "webview");
}

/** @param {string} id */
exports.describe = (id) => {
  for (const extension of vscode.extensions.all) {
    const views = viewsOf(extension);
    const view = views.find((candidate) => candidate.id === id);
    if (view) return { extension: extension.id, alone: views.length === 1, when: view.when };
  }
  const known = vscode.extensions.all.flatMap(viewsOf).map((view) => view.id);
  throw known.length > 0
    ? { refusal: `There is no webview view "${id}".`, wanted: id, known }
    : { refusal: `There is no webview view "${id}": no extension contributes one. For a webview in an editor tab, use webviewPanel(title).` };
};

/**
 * Activating the extension first reports a failure there, which would leave the view empty.
 * @param {string} id
 * @param {boolean} focus
 */
exports.reveal = async (id, focus) => {
  await vscode.extensions.getExtension(exports.describe(id).extension)?.activate();
  await vscode.commands.executeCommand(`${id}.focus`, { preserveFocus: !focus });
};

/** The tabs that hold a webview panel or a custom editor, from left to right. */
exports.tabs = () =>
  [...vscode.window.tabGroups.all]
    .sort((one, other) => one.viewColumn - other.viewColumn)
    .flatMap(({ tabs }, group) =>
      tabs.flatMap(({ input, label, isActive }, index) =>
        input instanceof vscode.TabInputWebview || input instanceof vscode.TabInputCustom
          ? [{ title: label, group, index, active: isActive }]
          : [],
      ),
    );

/**
 * @param {number} group
 * @param {number} index
 */
exports.showTab = async (group, index) => {
  await vscode.commands.executeCommand("workbench.action.focusFirstEditorGroup");
  for (let step = 0; step < group; step++) await vscode.commands.executeCommand("workbench.action.focusNextGroup");
  await vscode.commands.executeCommand("workbench.action.openEditorAtIndex", index);
};
