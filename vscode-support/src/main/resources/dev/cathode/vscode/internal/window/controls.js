// Finds buttons, tabs and menu items by the name that the user sees, for Controls.java.
const { defineSearchInPart, findPart } = require("../../../page/query.js");
const { normalize } = require("../../../page/text.js");
const { listing } = require("./listing.js");

/** @typedef {Record<string, string>} Css */

/** The shortcut that VS Code appends to a tooltip. */
const SHORTCUT = / \((?:[^()]*[+⌘⌃⇧⌥][^()]*|F\d+|Del(?:ete)?|Backspace|Escape|Enter|Space|Tab|\w+Arrow)\)(?= - |$)/;

/** @type {(control: Element, css: Css) => string} */
function nameOf(control, css) {
  const label = (css.label && control.querySelector(css.label)) || control;
  // A menu's text spells out its mnemonic in some languages, and holds its open submenu.
  const text = label.hasAttribute("aria-haspopup") && label.ariaLabel ? "" : normalize(label.textContent ?? "");
  // A tab may hold the extension of its file apart.
  if (text) return text + ((css.suffix && control.querySelector(css.suffix)?.textContent) ?? "");
  const tooltip = normalize((label.ariaLabel ?? "").split("\n")[0]).replace(SHORTCUT, "");
  return css.badge && control.querySelector(css.badge)?.checkVisibility() ? tooltip.replace(/ - .*$/, "") : tooltip;
}

/** @type {(scope: ParentNode, css: Css) => Element[]} */
const controlsIn = (scope, css) =>
  // What is shown only under the mouse still counts, but not what is itself switched off.
  [...scope.querySelectorAll(css.item)].filter(
    (control) => !(control instanceof HTMLElement && (control.style.display === "none" || control.style.visibility === "hidden")),
  );

/** @type {(scope: ParentNode, css: Css) => string[]} */
const namesIn = (scope, css) => controlsIn(scope, css).map((control) => nameOf(control, css)).filter(Boolean);

/** @type {(control: Element, css: Css, name: string) => boolean} */
function isCalled(control, css, name) {
  const icon = /^\$\(([\w-]+)\)$/.exec(name)?.[1];
  const mark = icon ? `.codicon-${icon}` : css[`icon.${name}`];
  if (mark) return control.matches(mark) || control.querySelector(mark) !== null;
  return nameOf(control, css) === normalize(name) || (name !== "" && control.id === name);
}

defineSearchInPart(
  "control",
  (scope, { css, name }) => controlsIn(scope, css).filter((control) => isCalled(control, css, name)),
  (scope, { css, name }) => {
    const spell = (/** @type {Element} */ control) => {
      const icon = /\bcodicon-([\w-]+)/.exec(control.className)?.[1];
      return `"${nameOf(control, css)}"${icon ? ` or $(${icon})` : control.id ? ` or ${control.id}` : ""}`;
    };
    const controls = controlsIn(scope, css);
    return controls.length === 0 ? "There were none." : `There were: ${listing(controls.map(spell), name)}`;
  },
);

/** @type {(owner: import("../../../page/query.js").Step[], css: Css) => string[]} */
exports.names = (owner, css) => namesIn(findPart(owner), css);
