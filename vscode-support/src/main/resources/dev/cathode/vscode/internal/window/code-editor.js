// Finds text editors and what lies on their lines, for CodeEditor.java.
const { NotYet } = require("../../../internal/script/not-yet.js");
const { defineSearch, findAll, resolve } = require("../../../page/query.js");
const { listing } = require("./listing.js");

/**
 * @typedef {Record<string, string>} Css
 * @typedef {import("../../../page/query.js").Step[]} Steps
 */

/** @param {Element} editor */
const uriOf = (editor) => editor.getAttribute("data-uri") ?? "";

/** VS Code spells a drive letter in either case. */
const comparable = (/** @type {string} */ path) => path.replace(/^\/\w:/, (drive) => drive.toLowerCase());

/** @type {(editor: Element, path: string) => boolean} */
function showsFile(editor, path) {
  const own = /^(?:file|vscode-remote):\/\/[^/]*(.*)/.exec(uriOf(editor))?.[1];
  return own !== undefined && comparable(decodeURIComponent(own)) === comparable(path);
}

/** @param {Css} css */
function explain(css) {
  const titles = [...document.querySelectorAll(css.frontTab)].map((tab) => `"${tab.ariaLabel}"`);
  const instead = document.querySelector(css.placeholder)?.textContent;
  return titles.length === 0 ? "No editor was open." : `The tabs in front were: ${listing(titles)}${instead ? `. VS Code said: ${instead}` : ""}`;
}

defineSearch("codeEditor", (scope, { css, side }) => [...scope.querySelectorAll(css[side])], (_, { css }) => explain(css));

// A file that shows in several groups is one text, and the user works on it in the active group.
defineSearch(
  "fileEditor",
  (scope, { css, path }) => {
    const editors = [...scope.querySelectorAll(css.root)].filter((editor) => showsFile(editor, path));
    return [editors.find((editor) => editor.closest(css.activeGroup)) ?? editors[0] ?? []].flat();
  },
  (_, { css }) => explain(css),
);

/** @type {(editor: ParentNode, css: Css, line: number) => Element | undefined} */
const numberOf = (editor, css, line) => [...editor.querySelectorAll(css.lineNumber)].find((number) => number.textContent === String(line));

defineSearch(
  "lenses",
  (editor, { css, line }) => {
    const top = numberOf(editor, css, line)?.getBoundingClientRect().top ?? NaN;
    return [...editor.querySelectorAll(css.lenses)].filter((lenses) => {
      const box = lenses.getBoundingClientRect();
      return lenses.checkVisibility({ visibilityProperty: true }) && Math.abs(top - box.bottom) < box.height / 2;
    });
  },
  (editor, { css, line }) =>
    numberOf(editor, css, line) ? `Line ${line} had no CodeLens.` : `The number of line ${line} was not shown. It must be in view, and editor.lineNumbers not "off".`,
);

/** @type {(steps: Steps, css: Css) => Element} */
function editorAt(steps, css) {
  const [editor] = findAll(steps);
  if (!editor) throw new NotYet(`no such editor was shown. ${explain(css)}`);
  return editor;
}

/** @type {(steps: Steps) => boolean} */
exports.isShown = (steps) => resolve(steps, document).length > 0;

/** @type {(steps: Steps, css: Css) => {uri: string, column: number | null}} */
exports.identify = (steps, css) => {
  const editor = editorAt(steps, css);
  const group = [...document.querySelectorAll(css.group)].findIndex((one) => one.contains(editor));
  return { uri: uriOf(editor), column: editor.matches(css.root) ? group + 1 : null };
};

/**
 * Lines are in the DOM in the order in which they were drawn.
 * @type {(steps: Steps, css: Css) => string}
 */
exports.visibleText = (steps, css) =>
  [...editorAt(steps, css).querySelectorAll(css.line)]
    .map((line) => ({ top: line.getBoundingClientRect().top, text: line.textContent ?? "" }))
    .sort((one, other) => one.top - other.top)
    .map(({ text }) => text.replaceAll("\u00a0", " "))
    .join("\n");
