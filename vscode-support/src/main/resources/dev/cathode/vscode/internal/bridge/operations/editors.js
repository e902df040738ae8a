// Reads and sets up the text editors that the window shows. An answer with `seen` means "not yet".
const vscode = require("vscode");

/**
 * @typedef {{uri: string, column: number | null}} Shown as the window has it; a side of a diff has no column
 * @typedef {{seen: string}} Unmet
 */

/** Ends once the window has done what it was asked, and this host has heard of all that happened there. */
const catchUp = () => vscode.commands.executeCommand("noop");

/**
 * @template {unknown[]} Args
 * @param {(editor: vscode.TextEditor, ...args: Args) => unknown} use
 * @returns {(shown: Shown, ...args: Args) => Promise<unknown>}
 */
const onEditor = (use) => async ({ uri, column }, ...args) => {
  await catchUp();
  const there = vscode.Uri.parse(uri);
  const here = (there.scheme === "vscode-remote" ? there.with({ scheme: "file", authority: "" }) : there).toString();
  const editor = vscode.window.visibleTextEditors.find(({ document, viewColumn }) => document.uri.toString() === here && (viewColumn ?? null) === column);
  return editor ? use(editor, ...args) : { seen: "extensions did not see it; VS Code hides a text of over 50 MB from them" };
};

/** @param {vscode.Position} position */
const spell = ({ line, character }) => `${line + 1}:${character + 1}`;

/** @type {(editor: vscode.TextEditor, anchor: vscode.Position, active: vscode.Position) => Promise<void>} */
async function select(editor, anchor, active) {
  editor.selection = new vscode.Selection(anchor, active);
  editor.revealRange(new vscode.Range(active, active), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  await catchUp();
}

/**
 * VS Code reports success for an edit that a read-only editor has ignored.
 * @type {(editor: vscode.TextEditor, range: vscode.Range, text: string) => Promise<Unmet | undefined>}
 */
async function replace(editor, range, text) {
  const { document } = editor;
  const { version } = document;
  if (!(await editor.edit((edit) => edit.replace(range, text)))) return { seen: "its text kept changing" };
  if (document.version === version && document.getText(range) !== text) throw { refusal: `The editor of ${document.uri.toString(true)} is read-only.` };
}

exports.text = onEditor(({ document }) => document.getText());
exports.selectedText = onEditor(({ document, selection }) => document.getText(selection));
exports.cursor = onEditor(({ selection }) => spell(selection.active));
exports.language = onEditor(({ document }) => document.languageId);
exports.requireSaved = onEditor(({ document }) => (document.isDirty ? { seen: "it had unsaved changes" } : null));

exports.setText = onEditor(async (editor, /** @type {string} */ text) => {
  const endings = new Set(text.match(/\r\n|\r|\n/g));
  if (endings.size > 1 || endings.has("\r")) {
    throw { refusal: `An editor ends all lines alike, with "\\n" or "\\r\\n", but this text has ${[...endings].map((end) => JSON.stringify(end)).join(" and ")}.` };
  }
  const { document } = editor;
  const unmet = await replace(editor, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)), text);
  if (unmet) return unmet;
  const eol = endings.has("\n") ? vscode.EndOfLine.LF : vscode.EndOfLine.CRLF;
  if (endings.size > 0 && document.eol !== eol) await editor.edit((edit) => edit.setEndOfLine(eol));
  const end = document.lineAt(document.lineCount - 1).range.end;
  await select(editor, end, end);
});

exports.insert = onEditor(async (editor, /** @type {string} */ text) => {
  const unmet = await replace(editor, editor.selection, text);
  if (unmet) return unmet;
  await catchUp();
  await select(editor, editor.selection.end, editor.selection.end);
});

exports.selectRange = onEditor((editor, /** @type {number[][]} */ ends) => {
  const { document } = editor;
  for (const [line, column] of ends) {
    if (line > document.lineCount) return { seen: `its last line was ${document.lineCount}` };
    const last = document.lineAt(line - 1).text.length + 1;
    if (column > last) return { seen: `line ${line} ended at column ${last}` };
  }
  const [anchor, active] = ends.map(([line, column]) => new vscode.Position(line - 1, column - 1));
  return select(editor, anchor, active);
});

exports.selectText = onEditor((editor, /** @type {string} */ part, /** @type {boolean} */ startOnly) => {
  const { document } = editor;
  const text = document.getText();
  const wanted = part.replace(/\r?\n/g, document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n");
  const first = text.indexOf(wanted);
  if (first < 0) return { seen: "that text was not in it" };
  const start = document.positionAt(first);
  const second = text.indexOf(wanted, first + 1);
  if (second >= 0) {
    throw { refusal: `${JSON.stringify(part)} is at ${spell(start)} and again at ${spell(document.positionAt(second))}. Give more of the text, or a line and column.` };
  }
  return select(editor, start, startOnly ? start : document.positionAt(first + wanted.length));
});

/**
 * @param {string} file
 * @param {string} viewType "default" for the text editor
 */
exports.openWith = async (file, viewType) => {
  /** @type {string[]} */
  const known = vscode.extensions.all.flatMap(({ packageJSON }) => packageJSON.contributes?.customEditors ?? []).map((editor) => editor.viewType);
  if (viewType !== "default" && !known.includes(viewType)) throw { refusal: `There is no custom editor "${viewType}".`, wanted: viewType, known };
  await vscode.commands.executeCommand("vscode.openWith", vscode.Uri.file(file), viewType, { preview: false });
  await catchUp();
  return { path: vscode.Uri.file(file).path, title: vscode.window.tabGroups.activeTabGroup.activeTab?.label };
};

/** @type {(original: string, modified: string) => Thenable<unknown>} */
exports.compare = (original, modified) =>
  vscode.commands.executeCommand("vscode.diff", vscode.Uri.file(original), vscode.Uri.file(modified), undefined, { preview: false }).then(catchUp);
