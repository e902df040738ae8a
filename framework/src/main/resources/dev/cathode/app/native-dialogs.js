// Answers native dialogs from a script, since no test can reach them and they would block the app.
const { app, dialog, shell } = require("electron");
const { wake } = require("../internal/script/wake.js");
const { record } = require("./calls.js");

/** @typedef {{paths?: string[], button?: string}} Answer */

/** @type {Map<string, Answer[]>} */
const answers = new Map();

/**
 * Which button stands for "cancel" is decided as Electron does.
 *
 * @param {Electron.MessageBoxOptions} options
 * @param {string | undefined} label
 */
function buttonIndex({ buttons = [], cancelId, defaultId }, label) {
  /** @param {string} text */
  const plain = (text) => text.replace(/&(.)/g, "$1").toLowerCase();
  const labels = (buttons.length > 0 ? buttons : ["OK"]).map(plain);
  const index = label === undefined ? -1 : labels.indexOf(plain(label));
  if (index >= 0) return index;
  if (label !== undefined) wake(`problem:A message box had no button "${label}", only ${JSON.stringify(buttons)}.`);
  const named = labels.findIndex((text) => text === "cancel" || text === "no");
  return cancelId ?? (named >= 0 ? named : defaultId === 0 && labels.length > 1 ? 1 : 0);
}

/**
 * @param {string} kind
 * @param {string} method
 * @param {(answer: Answer, options: any) => [unknown, unknown]} results for the Sync and promise forms
 */
function script(kind, method, results) {
  /** @param {any[]} args a window may come first */
  const answer = (args) => {
    const options = args.findLast((arg) => arg && typeof arg.isDestroyed !== "function") ?? {};
    record("dialog", kind, [{ ...options, icon: undefined, signal: undefined }]);
    const scripted = answers.get(kind)?.shift();
    if (!scripted) wake(`warning:dialog.${method} had no scripted answer, and was cancelled.`);
    return results(scripted ?? {}, options);
  };
  Object.assign(dialog, {
    [`${method}Sync`]: (/** @type {any[]} */ ...args) => answer(args)[0],
    [method]: async (/** @type {any[]} */ ...args) => answer(args)[1],
  });
}

script("OPEN", "showOpenDialog", ({ paths }) => [paths, { canceled: !paths, filePaths: paths ?? [] }]);
script("SAVE", "showSaveDialog", ({ paths }) => [paths?.[0] ?? "", { canceled: !paths, filePath: paths?.[0] ?? "" }]);
script("MESSAGE", "showMessageBox", ({ button }, options) => {
  const response = buttonIndex(options, button);
  return [response, { response, checkboxChecked: options.checkboxChecked ?? false }];
});

// Electron shows alert() and confirm() as message boxes, but the protocol answers those.
app.on("web-contents-created", (_, contents) => contents.removeAllListeners("-run-dialog"));

dialog.showErrorBox = (title, detail) => record("dialog", "ERROR", [{ title, message: detail }]);
shell.openExternal = async (url) => record("external", url, []);

module.exports = {
  /** @type {(kind: string, answer: Answer) => void} */
  answerNext(kind, answer) {
    answers.set(kind, [...(answers.get(kind) ?? []), answer]);
  },
  forgetAnswers: () => answers.clear(),
};
